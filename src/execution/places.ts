// Finds the line of a crash or a hang. A copy of the source tells each statement that it begins,
// which works alike with any compiler. See c/shim/place.h.

import type { ByteString } from '../common/text.ts';
import { codeOf } from './c-text.ts';
import type { Source } from './source.ts';

const LINES_A_FILE = 100_000;
const TOLD = /_(last|loop|recursion) (\d+)/;
const DECLARATIONS = `#ifdef __cplusplus
extern "C" {
#endif
void hunter_at(int); int hunter_enter(void); void hunter_leave(int *);
#ifdef __cplusplus
}
#endif
#line 1
`;
const ENTER = ' int hunter_caller __attribute__((cleanup(hunter_leave))) = hunter_enter();';

/** In place of the shim's: it prints each line's number, the first time that it runs. */
const LOGGING = `#include <stdio.h>
#ifndef hunter_at
#define hunter_at(at) hunter_ran(at)
static void hunter_ran(int at) {
  static int seen[9973];
  if (seen[at % 9973] != at) printf("\\033_ran %d\\033\\\\", seen[at % 9973] = at);
}
#endif
`;

export function withLinesLogged(source: Source): Source {
  return withPlacesTold(source, DECLARATIONS.replace('#line', `${LOGGING}#line`));
}

/** Each as `file:line`, from all that such a copy printed. */
export function linesNotRun(source: Source, printed: readonly ByteString[]): string[] {
  const numbersIn = (texts: Iterable<string>, pattern: RegExp): Set<number> =>
    new Set([...texts].flatMap((text) => [...text.matchAll(pattern)].map(([, at]) => Number(at))));
  const ran = numbersIn(printed, /_ran (\d+)/g);
  return [...numbersIn(withPlacesTold(source).files.values(), /hunter_at\((\d+)\)/g)]
    .filter((at) => !ran.has(at))
    .sort((one, other) => one - other)
    .flatMap((at) => placeAt(at, source) ?? []);
}

function placeAt(at: number, { files }: Source): string | undefined {
  const file = [...files.keys()][Math.floor(at / LINES_A_FILE)];
  return file && `${file}:${at % LINES_A_FILE}`;
}

export function withPlacesTold(source: Source, declarations = DECLARATIONS): Source {
  const files = [...source.files].map(
    ([name, text], index) => [name, declarations + marked(text, index * LINES_A_FILE)] as const,
  );
  return { ...source, files: new Map(files) };
}

/** From what such a copy wrote to standard error. */
export function describePlace(
  stderr: string,
  source: Source,
  hasCrashed: boolean,
): string | undefined {
  const [, kind, number] = TOLD.exec(stderr) ?? [];
  const place = placeAt(Number(number), source);
  if (!place || (kind === 'loop' && hasCrashed)) return undefined;
  if (kind === 'recursion')
    return `${place}: this call goes ever deeper, which is endless recursion.`;
  return hasCrashed
    ? `${place}: it crashes in the statement that starts here.`
    : `${place}: this loop never ends.`;
}

/** Puts a call before each statement, and at each block's start. */
function marked(text: ByteString, base: number): ByteString {
  const code = codeOf(text).replace(/^[ \t]*#(.*\\\n)*.*/gm, (directive) =>
    directive.replace(/./g, ' '),
  );
  const pieces: string[] = [];
  /** For each open brace: whether it holds statements, and its `do`s that await their `while`. */
  const blocks: { holdsStatements: boolean; dos: number }[] = [];
  let [copied, line, head, brackets, previous] = [0, 1, 1, 0, ''];
  let [isDue, isInLabel, isInHeader, isBody] = [false, false, false, false];
  const insert = (at: number, call: string): void => {
    pieces.push(text.slice(copied, at), call);
    copied = at;
  };
  for (const { 0: token, index } of code.matchAll(/\w+|\n|\S/g)) {
    if (token === '\n') {
      line++;
      continue;
    }
    const block = blocks.at(-1);
    const endsDo = token === 'while' && isDue && !!block?.dos && block.dos-- > 0;
    if (isDue && !endsDo && !/^(case|default|catch|\})$/.test(token)) head = line;
    if (isDue && !endsDo && !/^(else|case|default|catch|\}|;)$/.test(token))
      insert(index, `hunter_at(${base + line}); `);
    // The empty branch keeps a later `else` with its own `if`.
    if (isBody && !/^(\{|;|if)$/.test(token))
      insert(index, `if (hunter_at(${base + head}), hunter_at(${base + line}), 0) {} else `);
    const isInCode = brackets === 0 && !!block?.holdsStatements;
    const endsLabel: boolean = isInLabel && token === ':';
    isInLabel = (isInLabel && !endsLabel) || (isDue && /^(case|default)$/.test(token));
    isBody = (isInCode && token === 'else') || (isInHeader && brackets === 1 && token === ')');
    isInHeader = (isInHeader && !isBody) || (isInCode && /^(if|for|while)$/.test(token));
    isDue = endsLabel && code[index + 1] !== ':';
    if (token === 'do' && block) block.dos++;
    brackets += Number(token === '(') - Number(token === ')');
    if (token === '{') {
      const isInside = !!block?.holdsStatements;
      const holdsStatements =
        brackets === 0 &&
        (previous === ')' || (isInside && /^(else|do|try|[;:{}])$/.test(previous)));
      blocks.push({ holdsStatements, dos: 0 });
      if (holdsStatements) insert(index + 1, isInside ? ` hunter_at(${base + head});` : ENTER);
      isDue = holdsStatements;
    } else if (token === '}')
      isDue = !!blocks.pop()?.holdsStatements && !!blocks.at(-1)?.holdsStatements;
    else if (token === ';') isDue = brackets === 0 && !!block?.holdsStatements;
    previous = token;
  }
  return pieces.join('') + text.slice(copied);
}
