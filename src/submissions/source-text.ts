import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { latin1toString } from '@exodus/bytes/single-byte.js';
import { isUtf8, utf8Bytes } from '../common/bytes.ts';
import type { ByteString } from '../common/text.ts';
import { codeOf, withCodeChanged } from '../execution/c-text.ts';

const ZERO_WIDTH = [...'\u200b\ufeff'].map(utf8Bytes);
const SPACES = [...'\u00a0\u2002\u2003\u2007\u2009\u202f\u3000'].map(utf8Bytes);
const UTF8_SPACES = new RegExp([...SPACES, ...ZERO_WIDTH].join('|'), 'g');
const CODE_PAGE_SPACES = /\xa0/g;

/**
 * A source as any compiler takes it. A Windows code page cannot be told from its bytes, and need not
 * be: its strings are printed as they are, as on the student's machine.
 */
export function sourceText(bytes: Uint8Array): ByteString {
  const encoding = getBOMEncoding(bytes);
  const isWide = encoding !== null && encoding !== 'utf-8';
  const decoded = isWide
    ? utf8Bytes(new TextDecoder(encoding).decode(bytes))
    : latin1toString(bytes.subarray(encoding ? 3 : 0));
  // DOS editors end a file with Ctrl-Z.
  const text = decoded.replace(/\r\n?/g, '\n').replace(/\cZ\s*$/, '');
  if (isWide || isUtf8(bytes)) return withPlainSpaces(text, UTF8_SPACES);
  return withCodeChanged(withPlainSpaces(text, CODE_PAGE_SPACES), spellLetters);
}

/** Code that was pasted from a web page has no-break spaces, and then so have its strings. */
function withPlainSpaces(text: ByteString, spaces: RegExp): ByteString {
  if (codeOf(text).search(spaces) < 0) return text;
  return text.replace(spaces, (space) => (ZERO_WIDTH.includes(space) ? '' : ' '));
}

/** Microsoft's compiler takes the code page's letters in names. */
function spellLetters(code: string): string {
  return code.replace(/[\xc0-\xff]/g, (letter) => `_${letter.charCodeAt(0).toString(16)}`);
}
