import type { Marks } from '../reporter.ts';
import { asParagraphs, counted, indented, nameColumn } from '../visible.ts';
import { gistKey } from './alike.ts';

const COMMONEST = 5;

export function classSummary(marks: readonly Marks[]): string {
  const names = nameColumn(marks.map(({ name }) => name));
  const perfect = marks.filter(({ isPerfect }) => isPerfect).length;
  return asParagraphs([
    marks.map((each, index) => `${names[index]}  ${scoreOf(each)}`.trimEnd()),
    [`${perfect} of ${marks.length} submissions passed every case.`],
    commonestDifferences(marks),
  ]);
}

function scoreOf({ mark, verdicts }: Marks): string {
  const total = `${verdicts.length}`;
  const failures = [...new Set(verdicts)]
    .filter((verdict) => verdict !== 'pass')
    .map((verdict) => `${verdicts.filter((each) => each === verdict).length} ${verdict}`);
  return `${`${mark}`.padStart(total.length)}/${total}  ${failures.join(', ')}`;
}

function commonestDifferences(marks: readonly Marks[]): string[] {
  const tallies = new Map<string, { gist: readonly string[]; count: number; rank: number }>();
  for (const { gists } of marks) {
    for (const [rank, gist] of gists.entries()) {
      const tally = tallies.get(gistKey(gist)) ?? { gist, count: 0, rank };
      tallies.set(gistKey(gist), {
        ...tally,
        count: tally.count + 1,
        rank: Math.min(tally.rank, rank),
      });
    }
  }
  if (tallies.size === 0) return [];

  // Among equals, one student's first failure says more than another's tenth.
  const commonest = [...tallies.values()]
    .sort((one, other) => other.count - one.count || one.rank - other.rank)
    .slice(0, COMMONEST)
    .flatMap(({ gist, count }) => [`in ${counted(count, 'submission')}`, ...indented(gist)]);
  return ['The commonest first differences:', ...indented(commonest)];
}
