import type { ByteString } from '../common/text.ts';

export interface Token {
  readonly text: string;
  readonly file: string;
  readonly line: number;
  /** Whether white space comes before it, which tells `#define F(x)` from `#define F (x)`. */
  readonly isApart: boolean;
}

/** Why a source cannot be read. It is never held against the student. */
export class Unreadable extends Error {}

export const MOST_TOKENS = 100_000;

export function refuseHuge(count: number): void {
  if (count > MOST_TOKENS)
    throw new Unreadable(
      `the source has over ${MOST_TOKENS} words and signs, which is too many to read`,
    );
}

const SPACE = /[ \t\f\v]+|\\\n|\/\*[\s\S]*?(?:\*\/|$)|\/\/(?:[^\\\n]+|\\[\s\S]?)*/;
const WORD = [
  /R"(?<tag>[^(\s]{0,16})\([\s\S]*?(?:\)\k<tag>"|$)/,
  /(?:u8|[LuU])?(?:"[^"\\\n]*(?:\\[\s\S][^"\\\n]*)*"|'[^'\\\n]*(?:\\.[^'\\\n]*)*')/,
  /\.?\d(?:[eEpP][+-]|'\w|[\w.])*|[\w$\x80-\xff]+/,
  /\.\.\.|<=>|<<=|>>=|->|\+\+|--|<<|>>|&&|\|\||##|::|[-+*/%&|^<>=!]=|[\s\S]/,
];
const PIECE = new RegExp(`(${SPACE.source})|${WORD.map(({ source }) => source).join('|')}`, 'g');

/** The tokens of each line, as the preprocessor counts lines. */
export function linesOfTokens(file: string, source: ByteString): Token[][] {
  const lines: Token[][] = [[]];
  let [line, count, isApart] = [1, 0, true];
  for (const [text, space] of source.matchAll(PIECE)) {
    if (text === '\n' && lines.at(-1)?.length) lines.push([]);
    if (text !== '\n' && !space) {
      lines.at(-1)?.push({ text, file, line, isApart });
      refuseHuge(++count);
    }
    isApart = space !== undefined;
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) line++;
  }
  return lines;
}
