// The student's own files as the compiler sees them, without the system's headers.
import { legible } from '../common/bytes.ts';
import type { ByteString } from '../common/text.ts';
import { Macros } from './macros.ts';
import { linesOfTokens, refuseHuge, type Token, Unreadable } from './tokens.ts';

export interface Unit {
  readonly tokens: readonly Token[];
  /** Each `#include` of a file that is not the student's, with the header's name as its text. */
  readonly headers: readonly Token[];
}

const MOST_INCLUDES = 200;
const PREDEFINED = ['__linux__ 1', '__unix__ 1', '__GNUC__ 12', '__STDC__ 1'];
/** Those of the system's headers that an `#if` may ask about. */
const USUAL = ['NULL 0', 'EOF -1', 'INT_MAX 2147483647', 'RAND_MAX 2147483647'];

/** `isTrue` works out the condition of an `#if`. */
export function preprocessed(
  main: string,
  files: ReadonlyMap<string, ByteString>,
  isCpp: boolean,
  isTrue: (condition: readonly Token[]) => boolean,
): Unit {
  const macros = new Macros();
  for (const line of [...PREDEFINED, ...USUAL, ...(isCpp ? ['__cplusplus 201703'] : [])])
    macros.define(linesOfTokens(main, line).flat());
  const [tokens, headers, waiting]: [Token[], Token[], Token[]] = [[], [], []];
  const onlyOnce = new Set<string>();
  let includes = 0;

  const flush = (): void => {
    for (const token of macros.expanded(waiting.splice(0))) tokens.push(token);
    refuseHuge(tokens.length);
  };
  const holds = (directive: string, rest: readonly Token[]): boolean =>
    directive.endsWith('def')
      ? macros.has(rest[0]?.text ?? '') !== directive.endsWith('ndef')
      : directive === 'else' || isTrue(macros.expanded(withDefinedSettled(rest, macros)));
  const include = (includer: string, rest: readonly Token[]): void => {
    const name = legible(
      rest
        .map(({ text }) => text)
        .join('')
        .slice(1, -1),
    );
    const own = pathFrom(includer, name);
    if (rest[0]?.text.startsWith('"') && files.has(own)) read(own);
    else if (rest[0]) headers.push({ ...rest[0], text: name });
  };

  function read(file: string): void {
    if (onlyOnce.has(file)) return;
    if (++includes > MOST_INCLUDES)
      throw new Unreadable('its files include each other too often to read');
    // For each open `#if`: whether its lines count, may yet count, or are past counting.
    const branches: ('on' | 'due' | 'past')[] = [];
    for (const line of linesOfTokens(file, files.get(file) ?? '')) {
      const isOn = (branches.at(-1) ?? 'on') === 'on';
      if (line[0]?.text !== '#') {
        if (isOn) for (const token of line) waiting.push(token);
        continue;
      }
      flush();
      const [directive = '', rest] = [line[1]?.text, line.slice(2)];
      const branch = (): 'on' | 'due' => (holds(directive, rest) ? 'on' : 'due');
      if (directive.startsWith('if')) branches.push(isOn ? branch() : 'past');
      else if (directive.startsWith('el'))
        branches.push(branches.pop() === 'due' ? branch() : 'past');
      else if (directive === 'endif') branches.pop();
      else if (!isOn) continue;
      else if (directive === 'define') macros.define(rest);
      else if (directive === 'undef') macros.forget(rest[0]?.text ?? '');
      else if (directive === 'include') include(file, rest);
      else if (directive === 'pragma' && rest[0]?.text === 'once') onlyOnce.add(file);
    }
    flush();
  }

  read(main);
  return { tokens, headers };
}

function withDefinedSettled(tokens: readonly Token[], macros: Macros): Token[] {
  return tokens.flatMap((token, index) => {
    if (token.text === 'defined') return [];
    const isAsked = tokens[index - (tokens[index - 1]?.text === '(' ? 2 : 1)]?.text === 'defined';
    return isAsked && token.text !== '('
      ? { ...token, text: macros.has(token.text) ? '1' : '0' }
      : token;
  });
}

function pathFrom(includer: string, name: string): string {
  const parts = includer.split('/').slice(0, -1);
  for (const part of name.split('/')) {
    if (part === '..') parts.pop();
    else if (part !== '.') parts.push(part);
  }
  return parts.join('/');
}
