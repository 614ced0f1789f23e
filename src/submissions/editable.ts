// A source as text for an editor. A code page is shown as Latin-1, which gives the same bytes back.

import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { latin1fromString, latin1toString } from '@exodus/bytes/single-byte.js';
import { isUtf8, utf8Bytes } from '../common/bytes.ts';

export function isCodePage(bytes: Uint8Array): boolean {
  return !getBOMEncoding(bytes) && !isUtf8(bytes);
}

export function editableText(bytes: Uint8Array): string {
  const text = isCodePage(bytes)
    ? latin1toString(bytes)
    : new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8').decode(bytes);
  return text.replace(/\r\n?/g, '\n');
}

/** Windows' code pages: Western, Turkish, Central European, Cyrillic, Greek, Baltic, Hebrew and Arabic. */
const PAGES = [1252, 1254, 1250, 1251, 1253, 1257, 1255, 1256];

const NEW = /[\u0100-\u{10ffff}]/gu;

/** The letters that the file had keep their bytes. New ones take those of the first code page that has them all. */
export function editedBytes(text: string, wasCodePage: boolean): Uint8Array {
  if (!wasCodePage) return new TextEncoder().encode(text);
  const typed = [...new Set(text.match(NEW))];
  const bytes = Uint8Array.from({ length: 256 }, (_each, byte) => byte);
  const page = PAGES.map((number) => new TextDecoder(`windows-${number}`).decode(bytes)).find(
    (letters) => typed.every((letter) => letters.includes(letter)),
  );
  return latin1fromString(
    text.replace(NEW, (letter) =>
      page ? String.fromCharCode(page.indexOf(letter)) : utf8Bytes(letter),
    ),
  );
}
