import { asParagraphs, nameColumn } from '../../common/lines.ts';
import { commonestGists } from '../gists.ts';
import { labeller, type Row } from '../row.ts';

export function casesSummary(rows: readonly Row[]): string {
  const names = nameColumn(rows.map(labeller(rows)));
  const perfect = rows.filter(({ isPerfect }) => isPerfect).length;
  return asParagraphs([
    rows.map((each, index) => `${names[index]}  ${scoreOf(each)}`.trimEnd()),
    [`${perfect} of ${rows.length} submissions passed every case.`],
    commonestGists('The commonest first differences:', rows),
  ]);
}

function scoreOf({ mark, verdicts, notes, decisions, outOf }: Row): string {
  if (mark === undefined) return notes.join('; ');
  const total = `${outOf}`;
  const failures = [...new Set(verdicts)]
    .filter((verdict) => verdict !== 'pass' && verdict !== '')
    .map((verdict) => `${verdicts.filter((each) => each === verdict).length} ${verdict}`);
  return `${`${mark}`.padStart(total.length)}/${total}  ${failures.join(', ')}${decisions.length > 0 ? `; ${notes.join('; ')}` : ''}`;
}
