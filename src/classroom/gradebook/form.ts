import { folded, quoted } from '../../common/text.ts';
import { UserError } from '../../common/user-error.ts';

export type Rows = readonly (readonly string[])[];

/** Where a platform's sheet keeps its ids, grades and maximum. */
export interface Form {
  readonly platform: 'Moodle' | 'Canvas';
  readonly column: number;
  readonly title: string;
  /** Tells this column from another assignment's. */
  readonly assignment: string;
  readonly commentColumn?: number;
  /** The only columns to give back, where the platform would take old marks from the others. */
  readonly uploaded?: readonly number[];
  /** Without one, marks are not scaled. */
  readonly maximum: number | undefined;
  readonly students: readonly Listed[];
}

export interface Listed {
  readonly row: number;
  readonly id: string;
  /** It is empty on an anonymous sheet. */
  readonly name: string;
  readonly isLocked?: boolean;
  readonly lateness?: string;
  readonly marker?: string;
  readonly group?: string;
}

export function columnTitled(
  header: readonly string[],
  among: readonly number[],
  title: string | undefined,
): number {
  const titlesOf = (text = ''): string[] => [text, text.replace(/\(\d+\)$/, '')].map(folded);
  const fitting = among.filter(
    (index) => !title || titlesOf(header[index]).includes(folded(title)),
  );
  if (fitting.length === 1) return fitting[0] as number;
  const choices = (fitting.length > 0 ? fitting : among)
    .map((index) => quoted(header[index] ?? ''))
    .join(', ');
  const trouble = title
    ? `${fitting.length > 0 ? 'several columns are' : 'no column is'} titled ${quoted(title)}`
    : 'its column for the marks is unclear';
  throw new UserError(
    `${trouble}${choices ? `: give --column with one of ${choices}` : ': it has no assignment'}`,
  );
}

/** A spreadsheet may have given it decimals, or grouped its digits. */
export function idIn(cell = ''): string | undefined {
  const digits = cell.replace(/^['=]|"|[.,]0{1,2}$/g, '').replace(/[\s.,'’](?=\d{3}\b)/g, '');
  return /^\d+$/.test(digits) ? digits : undefined;
}
