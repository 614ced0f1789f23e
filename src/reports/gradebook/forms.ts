// Where Moodle's worksheet and Canvas's export keep their ids, grades and maximum.
import { quoted } from '../../common/text.ts';
import { UserError } from '../../common/user-error.ts';

type Rows = readonly (readonly string[])[];

export interface Form {
  readonly platform: 'Moodle' | 'Canvas';
  readonly column: number;
  readonly maximum: number | undefined;
  readonly students: readonly {
    readonly row: number;
    readonly id: string;
    readonly name: string;
  }[];
}

export function formOf(rows: Rows, title: string | undefined): Form | undefined {
  return canvasForm(rows, title) ?? moodleForm(rows, title);
}

/** Of two marks in one number, the last is the decimal one. */
function numberIn(cell = ''): number | undefined {
  return /^\d[\d.,]*$/.test(cell)
    ? Number(cell.replace(/[.,](?=.*[.,])/g, '').replace(',', '.'))
    : undefined;
}

function columnTitled(
  header: readonly string[],
  among: readonly number[],
  title: string | undefined,
): number {
  const plain = (text = ''): string => text.trim().toLowerCase();
  const fitting = among.filter(
    (index) =>
      !title ||
      [header[index], header[index]?.replace(/\(\d+\)$/, '')].map(plain).includes(plain(title)),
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

/** `Student,ID,...,Section,Title (1234)`, where the name may take two columns. */
function canvasForm(rows: Rows, title: string | undefined): Form | undefined {
  const top = rows.findIndex(
    (row) => /Student|LastName/.test(row[0] ?? '') && row.slice(1, 3).includes('ID'),
  );
  const header = rows[top];
  if (!header) return undefined;
  const idColumn = header.indexOf('ID');
  const column = columnTitled(
    header,
    [...header.keys()].filter((index) => /\(\d+\)$/.test(header[index] ?? '')),
    title,
  );
  const maximum = numberIn(
    rows.find(([first = '']) => first.includes('Points Possible'))?.[column],
  );
  const students = rows.flatMap((cells, row) =>
    row > top && /^\d+$/.test(cells[idColumn] ?? '')
      ? [{ row, id: cells[idColumn] ?? '', name: cells.slice(0, idColumn).join(', ') }]
      : [],
  );
  return { platform: 'Canvas', column, maximum, students };
}

/** Its titles are translated, so it is known by its shape: `Participant 123`, and a maximum right of the grade. */
function moodleForm(rows: Rows, title: string | undefined): Form | undefined {
  const identifier = (cells: readonly string[]): string | undefined =>
    cells.length > 2 && cells[1] ? /^\D+(\d+)$/.exec(cells[0] ?? '')?.[1] : undefined;
  const students = rows.flatMap((cells, row) => {
    const id = identifier(cells);
    return id ? [{ row, id, name: cells[1] ?? '' }] : [];
  });
  const header = rows
    .slice(0, students[0]?.row ?? 0)
    .findLast((cells) => cells.filter(Boolean).length > 2);
  if (!header) return undefined;

  const valuesIn = (index: number): string[] => [
    ...new Set(students.map(({ row }) => rows[row]?.[index] ?? '')),
  ];
  const isMaximum = (index: number): boolean =>
    valuesIn(index).length === 1 && (numberIn(valuesIn(index)[0]) ?? 0) > 0;
  const isGrade = (index: number): boolean =>
    isMaximum(index + 1) &&
    !isMaximum(index + 2) &&
    valuesIn(index).every((value) => value === '' || numberIn(value) !== undefined);
  const candidates = [...header.keys()].filter((index) => index > 1 && isGrade(index));
  if (candidates.length === 0)
    throw new UserError(
      'no column has the same maximum grade next to it in every row: is the assignment graded by a scale?',
    );
  const column = columnTitled(header, candidates, title);
  return { platform: 'Moodle', column, maximum: numberIn(valuesIn(column + 1)[0]), students };
}
