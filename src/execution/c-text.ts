// Just enough reading of C to build it. No verdict comes from here.
import type { ByteString } from '../common/text.ts';

const COMMENT_OR_LITERAL =
  /\/\*[\s\S]*?(?:\*\/|(?![\s\S]))|\/\/.*|"[^"\\\n]*(?:\\[\s\S][^"\\\n]*)*"?|'[^'\\\n]*(?:\\.[^'\\\n]*)*'?/g;
const NOT_CODE = new RegExp(`(^[ \\t]*#[ \\t]*include.*|${COMMENT_OR_LITERAL.source})`, 'm');

/** Every character keeps its place, so that what is found here can be changed in the text itself. */
export function withoutComments(text: ByteString): ByteString {
  return text.replace(COMMENT_OR_LITERAL, (piece) =>
    piece.startsWith('/') ? piece.replace(/./g, ' ') : piece,
  );
}

export function codeOf(text: ByteString): ByteString {
  return text.replace(COMMENT_OR_LITERAL, (piece) => piece.replace(/./g, ' '));
}

/** Changes the code, and leaves comments, literals and `#include` lines as they are. */
export function withCodeChanged(text: ByteString, change: (code: string) => string): ByteString {
  return text
    .split(NOT_CODE)
    .map((piece, index) => (index % 2 === 0 ? change(piece) : piece))
    .join('');
}

/** Finds `name(...) {`, with the old style's declarations before the brace too. */
export function definitionOf(name: string, flags = ''): RegExp {
  return new RegExp(
    `\\b${name}\\s*\\([^(){};]*\\)\\s*(?:(?:int|char)\\b[^;{}()]*;\\s*){0,3}\\{`,
    flags,
  );
}

/** `change` gets each string or character literal, with the code before it. */
export function withLiteralsChanged(
  text: ByteString,
  change: (literal: string, before: string) => string,
): ByteString {
  return text
    .split(NOT_CODE)
    .map((piece, index, all) =>
      index % 2 === 1 && /^["']/.test(piece) ? change(piece, all[index - 1] ?? '') : piece,
    )
    .join('');
}
