// A source as text for an editor. A code page is shown as Latin-1, which gives the same bytes back.
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { latin1fromString, latin1toString } from '@exodus/bytes/single-byte.js';
import { isUtf8 } from '../common/bytes.ts';

export function isCodePage(bytes: Uint8Array): boolean {
  return !getBOMEncoding(bytes) && !isUtf8(bytes);
}

export function editableText(bytes: Uint8Array): string {
  const text = isCodePage(bytes)
    ? latin1toString(bytes)
    : new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8').decode(bytes);
  return text.replace(/\r\n?/g, '\n');
}

export function editedBytes(text: string, wasCodePage: boolean): Uint8Array {
  return wasCodePage && !/[\u0100-\uffff]/.test(text)
    ? latin1fromString(text)
    : new TextEncoder().encode(text);
}
