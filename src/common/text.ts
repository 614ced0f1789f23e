/** Bytes held one a character. ASCII text is one as it stands, which saves a copy each way. */
export type ByteString = string;

/** Spells out what a terminal would obey or hide: controls, invisible marks and unusual spaces. */
export function printable(text: string): string {
  return text.replace(/(?! )[\p{C}\p{Z}]/gu, spellOut);
}

/** A person's name or words. Joiners and wide spaces belong to many scripts, so only controls are spelt out. */
export function inert(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu, spellOut);
}

/** Equal for texts that differ only in letter case, spacing, or how an accent is stored. */
export function folded(text: string): string {
  return text.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();
}

/** What is left of a text in any code page: its ASCII, with a `?` for each run of the rest. */
export function skeletonOf(text: string): string {
  return text.normalize().replace(/\P{ASCII}+/gu, '?');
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
