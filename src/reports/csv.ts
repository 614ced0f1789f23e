import { stringify } from 'csv-stringify/sync';
import type { Case } from '../cases/case.ts';
import { printable } from '../common/text.ts';
import { countOf, type Marks } from './cases/alike.ts';

export function csvReport(marks: readonly Marks[], cases: readonly Case[]): string {
  const header = ['submission', 'passed', 'total', ...cases.map(({ name }) => printable(name))];
  const rows = marks.map(({ name, verdicts }) => [
    printable(name),
    countOf('pass', verdicts),
    verdicts.length,
    ...verdicts,
  ]);
  // Many spreadsheets also split at a semicolon, and what follows one could be a formula.
  return stringify([header, ...rows], { escape_formulas: true, quoted_match: /;/ });
}
