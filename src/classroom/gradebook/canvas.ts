import { numberIn } from '../../common/sheet.ts';
import { folded, quoted } from '../../common/text.ts';
import { UserError } from '../../common/user-error.ts';
import { columnTitled, type Form, idIn, type Rows } from './form.ts';

/** `Student,ID,...,Section,Title (1234)`, where the name may take two columns. */
export function canvasForm(rows: Rows, title: string | undefined): Form | undefined {
  const isName = (cell: string): boolean => /^(student|(last|first) ?name)/.test(folded(cell));
  const isId = (cell: string): boolean => folded(cell) === 'id';
  const top = rows.findIndex((row) => row.some(isName) && row.some(isId));
  const header = rows[top];
  if (!header) return undefined;
  const columnsWhere = (fits: (cell: string) => boolean): number[] =>
    [...header.keys()].filter((index) => fits(header[index] ?? ''));
  const assignmentOf = (cell = ''): string | undefined => /\((\d+)\)$/.exec(cell)?.[1];
  const column = columnTitled(
    header,
    columnsWhere((cell) => !!assignmentOf(cell)),
    title,
  );
  const nameColumns = columnsWhere((cell) => isName(cell) && !assignmentOf(cell));
  // Notes and other custom columns come between the section and the assignments.
  const section = header.findIndex((cell) => folded(cell) === 'section');
  const end = section < 0 ? header.findIndex(assignmentOf) : section + 1;
  const identity = [...header.keys()].filter(
    (index) =>
      nameColumns.includes(index) ||
      isId(header[index] ?? '') ||
      (index < end && !assignmentOf(header[index])),
  );

  const students = rows.flatMap((cells, row) => {
    const typed = cells[header.findIndex(isId)] ?? '';
    if (/\d[eE]\+\d/.test(typed))
      throw new UserError(`a spreadsheet has rounded the id ${quoted(typed)}: export it again`);
    const [id, name] = [idIn(typed), nameColumns.map((index) => cells[index]).join(', ')];
    return row > top && id ? [{ row, id, name }] : [];
  });
  return {
    ...{ platform: 'Canvas', column, students },
    uploaded: [...identity, column],
    title: header[column] ?? '',
    assignment: assignmentOf(header[column]) ?? '',
    maximum: maximumIn(rows, rows.slice(top + 1, students[0]?.row), column),
  };
}

function maximumIn(rows: Rows, above: Rows, column: number): number | undefined {
  const points =
    rows.find((cells) => cells.some((cell) => folded(cell) === 'points possible')) ??
    // Its label is translated, or was changed.
    above.find((cells) => /\d/.test(cells[column] ?? ''));
  const typed = points?.[column] ?? '';
  const maximum = numberIn(typed);
  // In `1,000` the comma may be either mark.
  if (
    typed !== '' &&
    (maximum === undefined || maximum < 0 || /^[1-9]\d{0,2}[.,]\d{3}$/.test(typed))
  )
    throw new UserError(
      `its "Points Possible", ${quoted(typed)}, is no clear number: write it as 10.00`,
    );
  return maximum || undefined;
}
