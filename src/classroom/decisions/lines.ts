// The cells of `decisions.csv`, as a spreadsheet saves them or a person types them.
import { type CsvError, type Info, parse } from 'csv-parse/sync';
import { folded, quoted } from '../../common/text.ts';
import { UserError } from '../../common/user-error.ts';

export const TITLES = ['student', 'rule', 'points', 'comment'] as const;
const SEPARATORS = [',', ';', '\t'];

export interface Line extends Record<(typeof TITLES)[number], string> {
  readonly number: number;
  /** A comment in quotes may go on over several lines of the file. */
  readonly lastNumber: number;
  /** With those of any columns that the teacher has added. */
  readonly cells: readonly string[];
}

/** How the teacher's file is laid out. */
export interface Header {
  readonly number: number;
  readonly separator: string;
  readonly titles: readonly string[];
  /** The place of each of `TITLES`. */
  readonly columns: readonly number[];
}

export class WrongLine extends UserError {
  readonly trouble: string;

  constructor(number: number, trouble: string) {
    super(`line ${number}: ${trouble}`);
    this.trouble = trouble;
  }
}

export function headerOf(text: string): Header {
  const all = text.split('\n');
  const titlesIn = (line: string): string[] =>
    line
      .replaceAll('"', '')
      .split(/[,;\t]/)
      .map(folded);
  const top = all.findIndex((line) => titlesIn(line).includes('student'));
  const header = all[top] ?? '';
  const columns = TITLES.map((title) =>
    titlesIn(header).findIndex((each) => each === title || each === `${title}s`),
  );
  if (columns.includes(-1))
    throw new WrongLine(Math.max(top + 1, 1), `the first line must be ${TITLES.join()}`);
  // A title or `sep=;` may stand above the header. A decision there would be passed over.
  const early = all.slice(0, top).findIndex((line) => titlesIn(line).filter(Boolean).length > 2);
  if (early >= 0) throw new WrongLine(early + 1, `it must stand below the line ${TITLES.join()}`);

  const separator = /[,;\t]/.exec(header)?.[0] ?? ',';
  return { number: top + 1, separator, titles: titlesIn(header), columns };
}

export function linesIn(text: string): Line[] {
  if (text.trim() === '') return [];
  const header = headerOf(text);
  return rowsIn(text, header.separator, header.number + 1).flatMap((row) => {
    const { number, cells } = row;
    const filled = cells.filter((cell) => cell.trim() !== '');
    if (filled.length === 0) return [];
    // Excel keeps a whole line in one cell if it expects another separator.
    const [only = ''] = filled;
    const inner = filled.length === 1 ? SEPARATORS.find((each) => only.includes(each)) : undefined;
    const own = inner ? (rowsIn(only, inner, 1, number)[0]?.cells ?? []) : cells;
    return [lineOf({ ...row, cells: own }, { ...header, separator: inner ?? header.separator })];
  });
}

type Row = Pick<Line, 'number' | 'lastNumber' | 'cells'>;

function rowsIn(
  text: string,
  delimiter: string,
  firstLine: number,
  numberForErrors?: number,
): Row[] {
  const rows: Row[] = [];
  let next = firstLine;
  const keep = (cells: string[], { lines }: Pick<Info, 'lines'>): null => {
    rows.push({ number: next, lastNumber: lines, cells });
    next = lines + 1;
    return null;
  };
  try {
    const lenient = { relax_column_count: true, relax_quotes: true, ltrim: delimiter !== '\t' };
    parse(text, { delimiter, from_line: firstLine, on_record: keep, ...lenient });
  } catch (error) {
    const isUnclosed = (error as CsvError).code === 'CSV_QUOTE_NOT_CLOSED';
    const trouble = isUnclosed ? 'a quote is never closed' : (error as Error).message;
    throw new WrongLine(numberForErrors ?? next, trouble);
  }
  return rows;
}

function lineOf(row: Row, { columns, titles, separator }: Header): Line {
  const { number, cells } = row;
  // A spreadsheet's user types an apostrophe to keep a cell from being a formula.
  const [student = '', rule = '', points = '', comment = ''] = columns.map((column) =>
    cells[column]?.trim().replace(/^'(?=[=+\-@\d])/, ''),
  );
  // A comment with an unquoted comma spills into the cells after it.
  const commentAt = columns.at(-1) ?? 0;
  const spilt = titles.slice(commentAt + 1).some(Boolean) ? [] : cells.slice(commentAt + 1);
  if (separator === ',' && /^\S*\d$/.test(points) && /^\s*\d\d?\s*$/.test(cells[commentAt] ?? '')) {
    const advice = `write ${points}.${comment}, or put words in the comment`;
    throw new WrongLine(number, `${quoted(`${points},${comment}`)} may be one number: ${advice}`);
  }
  const rest = spilt.flatMap((cell) => cell.trim() || []);
  return { ...row, student, rule, points, comment: [comment, ...rest].join(`${separator} `) };
}
