import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { parse } from 'csv-parse/sync';
import { attempt, UserError } from '../../common/user-error.ts';

interface Cell {
  /** In a sheet that is not UTF-16, a byte a character, so that any code page is written back as it was. */
  readonly raw: string;
  readonly isQuoted: boolean;
}

const SEPARATORS = [',', ';', '\t'];

/** A CSV file that is written back as it was read, but for the cells that are set. */
export class Sheet {
  readonly separator: string;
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

  /** `values` are ASCII, by row. */
  filledIn(column: number, values: ReadonlyMap<number, string>): Buffer {
    const written = ({ raw, isQuoted }: Cell): string =>
      isQuoted ? `"${raw.replaceAll('"', '""')}"` : raw;
    const lines = this.cells.map((row, index) => {
      const [cells, raw] = [[...row], values.get(index)];
      if (raw !== undefined)
        cells[column] = {
          raw,
          isQuoted: raw.includes(this.separator) || (row[column]?.isQuoted ?? false),
        };
      return Array.from(cells, (cell) => (cell ? written(cell) : '')).join(this.separator);
    });
    const text = lines.join(this.lineEnd) + (this.hasLastLineEnd ? this.lineEnd : '');
    return Buffer.concat([this.mark, Buffer.from(text, this.encoding)]);
  }
}
