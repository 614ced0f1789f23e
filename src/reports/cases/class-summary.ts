import { printable } from '../../common/text.ts';
import { counted, indented } from '../visible.ts';
import { countOf, gistKey, type Marks } from './alike.ts';

const COMMONEST = 5;
const NAME_WIDTH = 50;

export function classSummary(marks: readonly Marks[]): string {
  const width = marks.reduce(
    (most, { name }) => Math.max(most, Math.min(name.length, NAME_WIDTH)),
    0,
  );
  const perfect = marks.filter(({ gists }) => gists.length === 0).length;
  const lines = [
    ...marks.map((each) => summaryLine(each, width)),
    '',
    `${perfect} of ${marks.length} submissions passed every case.`,
    ...commonestDifferences(marks),
  ];
  return `${lines.join('\n')}\n`;
}

function summaryLine({ name, verdicts }: Marks, width: number): string {
  const total = `${verdicts.length}`;
  const score = `${`${countOf('pass', verdicts)}`.padStart(total.length)}/${total}`;
  const failures = [...new Set(verdicts)]
    .filter((verdict) => verdict !== 'pass')
    .map((verdict) => `${countOf(verdict, verdicts)} ${verdict}`);
  return `${printable(name).padEnd(width)}  ${score}  ${failures.join(', ')}`.trimEnd();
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
  return ['', 'The commonest first differences:', ...indented(commonest)];
}
