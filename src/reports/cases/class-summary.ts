import { commonestGists } from '../gists.ts';
import type { Marks } from '../reporter.ts';
import { asParagraphs, nameColumn } from '../visible.ts';

export function classSummary(marks: readonly Marks[]): string {
  const names = nameColumn(marks.map(({ name }) => name));
  const perfect = marks.filter(({ isPerfect }) => isPerfect).length;
  return asParagraphs([
    marks.map((each, index) => `${names[index]}  ${scoreOf(each)}`.trimEnd()),
    [`${perfect} of ${marks.length} submissions passed every case.`],
    commonestGists('The commonest first differences:', marks),
  ]);
}

function scoreOf({ mark, verdicts, notes, isAClass }: Marks): string {
  const total = `${verdicts.length}`;
  const failures = [...new Set(verdicts)]
    .filter((verdict) => verdict !== 'pass')
    .map((verdict) => `${verdicts.filter((each) => each === verdict).length} ${verdict}`);
  return `${`${mark}`.padStart(total.length)}/${total}  ${failures.join(', ')}${isAClass ? `; ${notes.join('; ')}` : ''}`;
}
