// The forms in which marks are printed, by rules or by cases.

import { asParagraphs } from '../common/lines.ts';
import { inert } from '../common/text.ts';
import type { Marked } from '../marking/mark.ts';
import type { Scheme } from '../marking/scheme.ts';
import { casesSummary } from './cases/class-summary.ts';
import { casesReport } from './cases/text.ts';
import { csvOf } from './csv.ts';
import { describeDecisions } from './decided.ts';
import { describeWhyUnmarked } from './making.ts';
import type { Row } from './row.ts';
import { rulesSummary } from './rules/class-summary.ts';
import { rulesReport } from './rules/text.ts';

export function textReport(marked: Marked, scheme: Scheme): string {
  const { student, version, waitsFor } = marked;
  const { earlierReport } = version.making;
  if (earlierReport) return earlierReport;
  if (waitsFor !== 'hand-in' && waitsFor !== 'version')
    return (scheme.by === 'rules' ? rulesReport : casesReport)(marked, scheme);
  return asParagraphs([
    [`${inert(student.name)}: not marked here`],
    describeWhyUnmarked(marked),
    describeDecisions(marked),
  ]);
}

export function classSummary(rows: readonly Row[], scheme: Scheme): string {
  return scheme.by === 'rules' ? rulesSummary(rows, scheme) : casesSummary(rows);
}

export function marksCsv(rows: readonly Row[], { columns }: Scheme): string {
  return csvOf([
    ['student', 'id', 'mark', 'out_of', 'undecided', 'notes', ...columns.map(({ name }) => name)],
    ...rows.map(({ name, id, mark, outOf, undecided, notes, verdicts, points }) => [
      ...[name, id, mark ?? '', outOf, undecided, notes.join('; ')],
      ...verdicts.map((verdict, index) =>
        columns[index]?.isByHand && verdict && verdict !== 'undecided'
          ? (points[index] ?? '')
          : verdict,
      ),
    ]),
  ]);
}

/** What `--format csv` prints. */
export function printedCsv(rows: readonly Row[], scheme: Scheme): string {
  if (scheme.by === 'rules') return marksCsv(rows, scheme);
  return csvOf([
    ['submission', 'passed', 'total', ...scheme.columns.map(({ name }) => name)],
    ...rows.map(({ name, mark, outOf, verdicts }) => [name, mark ?? '', outOf, ...verdicts]),
  ]);
}
