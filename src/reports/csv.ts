import { stringify } from 'csv-stringify/sync';
import { inert } from '../common/text.ts';

export function csvOf(rows: readonly (readonly (string | number)[])[]): string {
  const cells = rows.map((row) =>
    row.map((cell) => (typeof cell === 'string' ? inert(cell) : cell)),
  );
  // Many spreadsheets also split at a semicolon, and what follows one could be a formula.
  return stringify(cells, { escape_formulas: true, quoted_match: /;/ });
}
