// Changes some lines of `decisions.csv`, and leaves every other one as the teacher saved it.

import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { stringify } from 'csv-stringify/sync';
import { writeWhole } from '../../common/whole-file.ts';
import type { Entry } from '../../marking/decision.ts';
import { type Header, headerOf, type Line, TITLES } from './lines.ts';

export interface Edit {
  /** As the file is to name them. */
  readonly student: string;
  readonly removed: readonly Line[];
  readonly added: readonly Entry[];
}

/** Each new line takes the place of an old one, with its other cells. Any more go to the end. */
export function rewritten(saved: string, edits: readonly Edit[]): string {
  const text = saved.trim() === '' ? `${TITLES.join()}\n` : saved;
  const header = headerOf(text);
  const lines: (string | undefined)[] = text.replace(/\n$/, '').split('\n');
  for (const { student, removed, added } of edits) {
    const written = added.map((entry, index) => lineOf(student, entry, header, removed[index]));
    for (const [index, { number, lastNumber }] of removed.entries())
      lines.fill(undefined, number, lastNumber)[number - 1] = written[index];
    lines.push(...written.slice(removed.length));
  }
  return `${lines.filter((line) => line !== undefined).join('\n')}\n`;
}

function lineOf(student: string, entry: Entry, header: Header, old: Line | undefined): string {
  const { separator, titles, columns } = header;
  // An apostrophe keeps a spreadsheet from reading a formula or a number.
  const asText = (text: string): string => text.replace(/^(?=[=+\-@]|\d+$)/, "'");
  const own = [
    /^\d+$/.test(student) ? student : asText(student),
    asText(entry.rule),
    // Where a semicolon parts the cells, a spreadsheet takes 6.5 for a date.
    `${entry.points ?? ''}`.replace('.', separator === ';' ? ',' : '.'),
    asText(entry.comment),
  ];
  const cells = titles.map(
    (title, index) => own[columns.indexOf(index)] ?? (title && old?.cells[index]) ?? '',
  );
  return stringify([cells], { delimiter: separator, quoted_match: /[,;\t]/, eof: false });
}

/** In the encoding, and with the line ends, that it has. A new one's byte-order mark keeps Excel to UTF-8. */
export function saveDecisions(path: string, text: string): void {
  const old = existsSync(path) ? readFileSync(path) : undefined;
  const encoding = old?.length ? getBOMEncoding(old) : 'utf-8';
  const whole =
    (encoding ? '\ufeff' : '') + (old?.includes('\r') ? text.replaceAll('\n', '\r\n') : text);
  const bytes = Buffer.from(whole, encoding?.startsWith('utf-16') ? 'utf16le' : 'utf8');
  writeWhole(old ? realpathSync(path) : path, bytes);
}
