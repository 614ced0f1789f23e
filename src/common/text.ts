/** Bytes held one a character. ASCII text is one as it stands, which saves a copy each way. */
export type ByteString = string;

export function utf8Bytes(text: string): ByteString {
  return Buffer.from(text).toString('latin1');
}

/** Spells out what a terminal would obey or hide: controls, invisible marks and unusual spaces. */
export function printable(text: string): string {
  return text.replace(/(?! )[\p{C}\p{Z}]/gu, spellOut);
}

export function spellOut(character: string): string {
  const short = { '\t': '\\t', '\n': '\\n', '\r': '\\r' }[character];
  const hex = (character.codePointAt(0) ?? 0).toString(16);
  return short ?? (hex.length <= 2 ? `\\x${hex.padStart(2, '0')}` : `\\u{${hex}}`);
}

export function clip(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most - 3)}...`;
}

/** A user's text as it appears inside one of our sentences. */
export function quoted(text: string): string {
  return `"${printable(clip(text, 80))}"`;
}

export function asLines(...lines: readonly string[]): string {
  return lines.reduce((text, line) => `${text}${line}\n`, '');
}

export function withoutDigits(text: string): string {
  return text.replace(/\d+/g, '0');
}
