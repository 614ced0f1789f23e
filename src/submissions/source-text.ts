import { isUtf8 } from 'node:buffer';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { utf8Bytes } from '../common/bytes.ts';
import type { ByteString } from '../common/text.ts';
import { withCodeChanged } from '../execution/c-text.ts';

/**
 * A source as any compiler takes it. A Windows code page cannot be told from its bytes, and need not
 * be: its strings are printed as they are, as on the student's machine.
 */
export function sourceText(bytes: Buffer): ByteString {
  const encoding = getBOMEncoding(bytes);
  const isWide = encoding !== null && encoding !== 'utf-8';
  const decoded = isWide
    ? utf8Bytes(new TextDecoder(encoding).decode(bytes))
    : bytes.toString('latin1', encoding ? 3 : 0);
  // DOS editors end a file with Ctrl-Z.
  const text = decoded.replace(/\r\n?/g, '\n').replace(/\cZ\s*$/, '');
  return isWide || isUtf8(bytes) ? text : withCodeChanged(text, spellLetters);
}

/** Microsoft's compiler takes the code page's letters in names. */
function spellLetters(code: string): string {
  return code.replace(/[\xc0-\xff]/g, (letter) => `_${letter.charCodeAt(0).toString(16)}`);
}
