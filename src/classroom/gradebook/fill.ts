import type { Change } from '../../common/sheet.ts';
import type { Row } from '../../reports/row.ts';
import type { CellHistory, TeacherWork } from '../teacher.ts';
import { areAlike, type Settled, settle } from './cells.ts';
import type { Listed } from './form.ts';
import type { Gradebook } from './gradebook.ts';

/** What became of one row of the sheet. */
export interface Entered {
  readonly listed: Listed;
  readonly row: Row | undefined;
  readonly owner: Settled['owner'];
  readonly shown: string;
  readonly ours: string | undefined;
  /** Whether the teacher's comment on the sheet stood in the way of one from a decision. */
  readonly keepsComment: boolean;
}

export interface Filled {
  readonly bytes: Buffer;
  readonly cells: TeacherWork['cells'];
  readonly entered: readonly Entered[];
}

/** `edited` is our `gradebook.csv`, if the teacher may have typed into it. */
export function fill(
  gradebook: Gradebook,
  rows: readonly Row[],
  known: TeacherWork['cells'],
  edited: Gradebook | undefined,
): Filled {
  const { sheet, form } = gradebook;
  const [onSheet, typedIn] = [cellsOf(gradebook), edited && cellsOf(edited)];
  const scaled = scaler(gradebook);
  const byId = new Map(rows.map((row) => [row.id, row]));
  const cells: Record<string, CellHistory> = { ...known };
  const changes: Change[] = [];

  const entered = form.students.map((listed): Entered => {
    const enter = (key: string, column: number, ours?: string): Settled => {
      const history = known[key];
      const facts = { onSheet: onSheet.get(key) ?? '', edited: typedIn?.get(key), history };
      const settled = settle({ ...facts, ours: listed.isLocked ? undefined : ours });
      const { shown, written } = settled.history;
      if (!areAlike(shown, facts.onSheet)) changes.push({ row: listed.row, column, value: shown });
      if (shown || written.length > 0 || history) cells[key] = settled.history;
      return settled;
    };
    const row = byId.get(listed.id);
    const ours = row?.mark !== undefined && !row.waitsFor ? scaled(row.mark, row.outOf) : undefined;
    const { owner, history } = enter(`${form.assignment} ${listed.id}`, form.column, ours);

    const comment = row && asHtml(row.comment, sheet.isUnicode);
    const told = form.commentColumn && enter(`comment ${listed.id}`, form.commentColumn, comment);
    const keepsComment =
      !!told && !!comment && told.owner === 'teacher' && !areAlike(told.history.shown, comment);
    return { listed, row, owner, shown: history.shown, ours, keepsComment };
  });
  return { bytes: sheet.filledIn(changes, form.uploaded), cells, entered };
}

export function cellsOf({ sheet: { rows }, form }: Gradebook): Map<string, string> {
  const { assignment, column, commentColumn = -1, students } = form;
  return new Map(
    students.flatMap(({ row, id }): [string, string][] => [
      [`${assignment} ${id}`, rows[row]?.[column] ?? ''],
      [`comment ${id}`, rows[row]?.[commentColumn] ?? ''],
    ]),
  );
}

export function scaler({ sheet, form }: Gradebook): (mark: number, outOf: number) => string {
  const decimalMark =
    sheet.rows
      .flat()
      .map((cell) => /^\d+([.,])\d+$/.exec(cell)?.[1])
      .find(Boolean) ?? (sheet.separator === ';' ? ',' : '.');
  return (mark, outOf) => {
    // Moodle passes over a grade that is above the maximum.
    const counted = form.platform === 'Moodle' ? Math.min(mark, outOf) : mark;
    const hundredths = Math.round((100 * counted * (form.maximum ?? outOf)) / outOf);
    return `${hundredths / 100}`.replace('.', decimalMark);
  };
}

/** Moodle shows a comment as HTML, and a spreadsheet takes one that starts with a sign for a formula. */
function asHtml(comment: string, isUnicode: boolean): string {
  const entity = (character: string): string => `&#${character.codePointAt(0)};`;
  const text = comment.replace(/^[=+\-@]|<(?=\S)|&(?=#?\w+;)|\p{Cc}/gu, entity);
  return isUnicode ? text : text.replace(/\P{ASCII}/gu, entity);
}
