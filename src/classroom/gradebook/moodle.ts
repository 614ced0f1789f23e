// Moodle's worksheet is translated, so it is known by its shape: `Participant 123`, then a grade,
// its maximum and whether it can be changed, and the comments after the last date.
import { numberIn } from '../../common/sheet.ts';
import { folded } from '../../common/text.ts';
import { UserError } from '../../common/user-error.ts';
import { columnTitled, type Form, type Rows } from './form.ts';

const NO =
  /^(no|non|nein|nee|nej|nei|não|nie|ne|nem|nu|ei|hayır|нет|ні|не|όχι|否|不|いいえ|아니오|아니요|لا|לא|خیر|không|tidak|ไม่|ไม่ใช่|नहीं)$/;
const COMMENTS = /feedback|comment|comentario|kommentar|yorum|коммент|отзыв|评语|評語|コメント/;
const MARKER =
  /^(marker|allocated marker|bewerter.*|correct(eur|or)|.valuateur|evaluador|avaliador|valutatore|beoordelaar|notlandıran|oceniający)$/;
const GROUP = /^(group|gruppe|groupe|grupo|gruppo|groep|grup|grupa|группа|小组|グループ)$/;

/** The status is a list, such as "Submitted for grading - 2 days late - Graded". An extension's date and an overdue time follow a colon. */
function latenessIn(status: string): string | undefined {
  return status
    .split(' - ')
    .slice(1)
    .find((part) => /\d+ ?\p{L}/u.test(part) && !/[:：]|\d{4}/.test(part))
    ?.trim();
}

export function moodleForm(rows: Rows, title: string | undefined): Form | undefined {
  const identifierIn = (cell = ''): string | undefined =>
    /^[^\d@]*\p{L}[^\d@]*(\d+)$/u.exec(cell)?.[1];
  const first = rows.find((cells) => cells.filter(Boolean).length > 2)?.findIndex(Boolean) ?? 0;
  const listed = rows.flatMap((cells, row) => {
    const id = cells.filter(Boolean).length > 1 && identifierIn(cells[first]);
    return id ? [{ row, id, cells }] : [];
  });
  const header = rows
    .slice(0, listed[0]?.row ?? 0)
    .findLast((cells) => cells.filter(Boolean).length > 2);
  if (!header) return undefined;

  const valuesIn = (index: number): string[] => [
    ...new Set(listed.map(({ cells }) => cells[index] ?? '')),
  ];
  const isMaximum = (index: number): boolean => {
    const [maximum = 0, ...others] = new Set(valuesIn(index).map(numberIn));
    return maximum > 0 && others.length === 0;
  };
  // A teacher may have typed `EX`, or the like.
  const isGrade = (index: number): boolean =>
    isMaximum(index + 1) &&
    !isMaximum(index + 2) &&
    valuesIn(index).every((value) => value.length <= 3 || numberIn(value) !== undefined);
  const candidates = [...header.keys()].filter((index) => index > first && isGrade(index));
  if (candidates.length === 0)
    throw new UserError(
      'the maximum grade is not one plain number in every row: download the sheet again, or grade by points and not by a scale',
    );
  const column = columnTitled(header, candidates, title);

  const isDate = (index: number): boolean =>
    valuesIn(index).every((value) => value === '-' || /\d{4}|\d:\d\d/.test(value));
  const after = [...header.keys()].filter((index) => index > column + 1 && header[index]);
  const lastDate = after.findLast(isDate) ?? Infinity;
  const commentColumn =
    after.findLast((index) => COMMENTS.test(folded(header[index] ?? ''))) ??
    after.find((index) => index > lastDate);
  // An anonymous sheet has only the status between the id and the grade.
  const isAnonymous = column - first <= 2 && !/name|nom/.test(folded(header[first + 1] ?? ''));
  const [marker, group] = [MARKER, GROUP].map((title) =>
    header.findIndex((each) => title.test(folded(each))),
  ) as [number, number];
  const status =
    [column - 1, column - 2, column - 3].find(
      (index) => index !== marker && index !== group && index > first + Number(!isAnonymous),
    ) ?? -1;
  const students = listed.map(({ row, id, cells }) => ({
    ...{ row, id, name: isAnonymous ? '' : (cells[first + 1] ?? '') },
    lateness: latenessIn(cells[status] ?? ''),
    marker: cells[marker]?.trim(),
    group: cells[group]?.trim(),
    isLocked: after
      .slice(0, 2)
      .some((index) => index !== commentColumn && NO.test(folded(cells[index] ?? ''))),
  }));
  return {
    ...{ platform: 'Moodle', column, commentColumn, students, assignment: 'grade' },
    title: header[column] ?? '',
    maximum: numberIn(valuesIn(column + 1)[0]),
  };
}
