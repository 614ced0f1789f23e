import { codeOf, definitionOf, withoutComments } from './c-text.ts';

/** What a source does that only works because the shim stands in for it. */
export interface Habits {
  /** As the source writes them, for the report. */
  readonly standIns: readonly string[];
  /** Whether it clears its input or reads single keys, which some programs do in vain, harmlessly. */
  readonly touchesInput: boolean;
  readonly needsMicrosoftHeader: boolean;
  /** Turbo C's `random(n)`, and not the one of POSIX or its own. */
  readonly hasTurboRandom: boolean;
}

const MICROSOFT =
  /\b([fs]?scanf_s|[fs]?printf_s|gets(_s)?|str(cpy|cat)_s|fopen_s|_?str(lwr|upr|icmp|cmpi)|_?itoa|_?flushall|fpurge|_sleep|_beep|_countof|randomize)(?=\s*\()/g;
const TURBO_RANDOM = /\brandom(?=\s*\(\s*(?!void\b)[^\s)])/g;
const CALLS =
  /\b(_?getche?|_?kbhit|[uS]?sleep|Sleep|nanosleep|delay|Beep|sound|clrscr|gotoxy|text(color|background|attr)|SetConsole\w+|tcsetattr|tcflush|__fpurge)(?=\s*\()/g;
const HEADERS = /(?<=#\s{0,9}include\s{0,9}<)(conio|windows|dos|io)\.h/g;
const CLEARS_INPUT = /\b(fflush|rewind|fseek|setbuf)\s*\(\s*stdin\b|\bcin\.sync\b/g;
const CONSOLE_COMMAND =
  /\bsystem\s*\(\s*"\s*@?(cls|clear|reset|pause|read|color|title|mode|chcp|tput|sleep|timeout|stty)\b/gi;
const TERMINAL_CODE = /\\(0?33|x1b|e)(\[|c)|\\a/i;

export function habitsOf(texts: readonly string[]): Habits {
  const text = texts.map(withoutComments).join('\n');
  const code = codeOf(text);
  const called = (names: RegExp): string[] =>
    [...new Set(code.match(names))].filter((name) => !definitionOf(name).test(code));
  const turbo = /#\s*define\s+random\b/.test(code) ? [] : called(TURBO_RANDOM);
  const microsoft = [...called(MICROSOFT), ...turbo];
  const standIns = [
    ...(text.match(HEADERS) ?? []),
    ...called(CALLS),
    ...microsoft,
    ...[...code.matchAll(CLEARS_INPUT)].map(([call, name]) => (name ? `${name}(stdin)` : call)),
    ...[...text.matchAll(CONSOLE_COMMAND)].map(([, command]) => `system("${command}")`),
    ...(TERMINAL_CODE.test(text) ? ['terminal codes'] : []),
  ];
  return {
    standIns: [...new Set(standIns)],
    touchesInput: standIns.some((name) => /stdin|sync|purge|flush|tcsetattr|stty/.test(name)),
    needsMicrosoftHeader: microsoft.length > 0,
    hasTurboRandom: turbo.length > 0,
  };
}

/** For each program that is made of the source, whether clearing the input does nothing in it. */
export function inputWaysOf({ touchesInput }: Habits): boolean[] {
  return touchesInput ? [false, true] : [false];
}

/** Turbo C's and Visual Studio's. */
export function withUsualNames(code: string, { hasTurboRandom }: Habits): string {
  const plain = code.replace(/\b_tmain\b/g, 'main');
  return hasTurboRandom ? plain.replace(TURBO_RANDOM, 'hunter_random') : plain;
}

/** `for (i = 0; i < 100000000; i++);`, which is a sleep. Starting it at its end changes nothing else. */
export function withoutDelayLoops(code: string): string {
  return code.replace(
    /(\bfor\s*\((?:\s*(?:volatile|unsigned|long|int)\b)*\s*(\w+)\s*=\s*)[01](\s*;\s*\2\s*<=?\s*([1-9]\d{3,})\s*;\s*(?:\2\s*\+\+|\+\+\s*\2)\s*\)\s*(?:;|\{\s*\}))/g,
    '$1$4$3',
  );
}
