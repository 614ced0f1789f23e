import { isUtf8 } from 'node:buffer';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { parse } from 'csv-parse/sync';
import { attempt } from './attempt.ts';
import { utf8Bytes } from './bytes.ts';
import { UserError } from './user-error.ts';

interface Cell {
  /** In a sheet that is not UTF-16, a byte a character, so that any code page is written back as it was. */
  readonly raw: string;
  readonly isQuoted: boolean;
}

const SEPARATORS = [',', ';', '\t'];

/** Of two marks in one number, the last is the decimal one. */
export function numberIn(cell = ''): number | undefined {
  const digits = cell.replace(/(?<=\d)[\s'’](?=\d{3})/g, '').replace(/[.,](?=.*[.,])/g, '');
  return /^-?\d+([.,]\d*)?$/.test(digits) ? Number(digits.replace(',', '.')) : undefined;
}

export interface Change {
  readonly row: number;
  readonly column: number;
  readonly value: string;
}

/** A CSV file that is written back as it was read, but for the cells that are set. */
export class Sheet {
  readonly separator: string;
  /** Otherwise it is in an unknown code page, and takes only ASCII. */
  readonly isUnicode: boolean;
  private readonly cells: Cell[][];
  private readonly encoding: 'utf16le' | 'latin1';
  private readonly mark: Buffer;
  private readonly lineEnd: string;
  private readonly hasLastLineEnd: boolean;

  constructor(path: string, bytes: Buffer) {
    const named = getBOMEncoding(bytes);
    this.encoding = named === 'utf-16le' ? 'utf16le' : 'latin1';
    this.mark = bytes.subarray(0, named === 'utf-8' ? 3 : named ? 2 : 0);
    const text = bytes.toString(this.encoding, this.mark.length);
    if (text.includes('\0')) throw new UserError(`${path} is no CSV file: save it as CSV UTF-8`);

    this.isUnicode = this.encoding === 'utf16le' || isUtf8(bytes);

    const unquoted = text.replace(/"[^"]*"/g, '').slice(0, 10_000);
    const counts = SEPARATORS.map((separator) => unquoted.split(separator).length);
    this.separator = SEPARATORS[counts.indexOf(Math.max(...counts))] ?? ',';
    this.lineEnd = /\r\n|\r|\n/.exec(unquoted)?.[0] ?? '\n';
    this.hasLastLineEnd = /[\r\n]$/.test(text);
    const cast = (raw: string, { quoting }: { quoting: boolean }): Cell => ({
      raw,
      isQuoted: quoting,
    });
    const options = {
      delimiter: this.separator,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
      cast,
    };
    this.cells = attempt(`read ${path} as CSV`, () => parse(text, options) as unknown as Cell[][]);
  }

  get rows(): string[][] {
    const textOf = ({ raw }: Cell): string =>
      this.encoding === 'latin1' ? Buffer.from(raw, 'latin1').toString() : raw;
    return this.cells.map((row) => row.map((cell) => textOf(cell).trim()));
  }

  /** With `columns`, all others are left out. */
  filledIn(changes: readonly Change[], columns?: readonly number[]): Buffer {
    const cells = this.cells.map((row) => [...row]);
    for (const { row, column, value } of changes) {
      const line = cells[row] as Cell[];
      line[column] = {
        raw: this.encoding === 'latin1' ? utf8Bytes(value) : value,
        isQuoted:
          value.includes(this.separator) ||
          /[^\d.,]/.test(value) ||
          (line[column]?.isQuoted ?? false),
      };
    }
    const written = ({ raw, isQuoted }: Cell): string =>
      isQuoted ? `"${raw.replaceAll('"', '""')}"` : raw;
    const lines = cells.map((row) =>
      Array.from(row, (cell) => (cell ? written(cell) : ''))
        .filter((_cell, column) => columns?.includes(column) ?? true)
        .join(this.separator),
    );
    const text = lines.join(this.lineEnd) + (this.hasLastLineEnd ? this.lineEnd : '');
    return Buffer.concat([this.mark, Buffer.from(text, this.encoding)]);
  }
}
