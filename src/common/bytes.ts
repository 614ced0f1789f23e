import { latin1fromString, latin1toString } from '@exodus/bytes/single-byte.js';
import { utf8fromStringLoose, utf8toStringLoose } from '@exodus/bytes/utf8.js';
import type { ByteString } from './text.ts';

const UTF8_LETTERS =
  /(?:[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3})+/g;

export function utf8Bytes(text: string): ByteString {
  return latin1toString(utf8fromStringLoose(text));
}

export function isUtf8(bytes: Uint8Array): boolean {
  return !/[\x80-\xff]/.test(latin1toString(bytes).replace(UTF8_LETTERS, ''));
}

/** Reads what is UTF-8 as that. Each other byte stays a symbol of its own, as in a DOS code page. */
export function legible(bytes: ByteString): string {
  return bytes.replace(UTF8_LETTERS, (letters) => utf8toStringLoose(latin1fromString(letters)));
}
