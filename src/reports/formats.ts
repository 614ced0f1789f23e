// The forms in which marks are printed, by rules or by cases.
import { asLines, inert } from '../common/text.ts';
import { hasNoMark, type Marked } from '../marking/mark.ts';
import type { Scheme } from '../marking/scheme.ts';
import { casesSummary } from './cases/class-summary.ts';
import { casesReport } from './cases/text.ts';
import { csvOf } from './csv.ts';
import { describeUnbuilt } from './making.ts';
import type { Row } from './row.ts';
import { rulesSummary } from './rules/class-summary.ts';
import { rulesReport } from './rules/text.ts';

export function textReport(marked: Marked, scheme: Scheme): string {
  if (hasNoMark(marked))
    return asLines(
      `${inert(marked.student.name)}: not marked here`,
      '',
      ...describeUnbuilt(marked.version.making),
    );
  return (
    marked.carried?.report ?? (scheme.by === 'rules' ? rulesReport : casesReport)(marked, scheme)
  );
}

export function classSummary(rows: readonly Row[], scheme: Scheme): string {
  return scheme.by === 'rules' ? rulesSummary(rows, scheme) : casesSummary(rows);
}

export function marksCsv(rows: readonly Row[], { columns }: Scheme): string {
  return csvOf([
    ['student', 'id', 'mark', 'out_of', 'undecided', 'notes', ...columns.map(({ name }) => name)],
    ...rows.map(({ name, id, mark, outOf, undecided, notes, verdicts, points, hasNoMark }) => [
      ...[name, id, hasNoMark ? '' : mark, outOf, undecided, notes.join('; ')],
      ...verdicts.map((verdict, index) =>
        columns[index]?.isByHand && verdict !== 'undecided' ? (points[index] ?? '') : verdict,
      ),
    ]),
  ]);
}

/** What `--format csv` prints. */
export function printedCsv(rows: readonly Row[], scheme: Scheme): string {
  if (scheme.by === 'rules') return marksCsv(rows, scheme);
  return csvOf([
    ['submission', 'passed', 'total', ...scheme.columns.map(({ name }) => name)],
    ...rows.map(({ name, mark, outOf, verdicts, hasNoMark }) => [
      name,
      hasNoMark ? '' : mark,
      outOf,
      ...verdicts,
    ]),
  ]);
}
