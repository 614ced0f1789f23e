import { counted, indented } from '../common/lines.ts';
import { withoutDigits } from '../common/text.ts';
import type { Row } from './row.ts';

const COMMONEST = 5;

export function gistKey(gist: readonly string[]): string {
  return withoutDigits(gist.join('\n'));
}

export function commonestGists(title: string, rows: readonly Row[]): string[] {
  const tallies = new Map<string, { gist: readonly string[]; count: number; rank: number }>();
  for (const { gists } of rows) {
    for (const [rank, gist] of gists.filter(({ length }) => length > 0).entries()) {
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
  return [title, ...indented(commonest)];
}
