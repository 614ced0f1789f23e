// Pairs that look alike. This is for the teacher alone, and no part of any mark or report.

import { counted } from '../common/lines.ts';
import { inert } from '../common/text.ts';
import { csvOf } from '../reports/csv.ts';
import type { MarkedFolder } from './folder.ts';
import { SIMILAR } from './outputs.ts';
import { handInOf, type Side } from './record.ts';

export interface PairView {
  readonly score: number;
  readonly sides: readonly SideView[];
  readonly isDismissed: boolean;
  /** Pairs that share a hand-in are one group. The most alike is 1, and a dismissed pair has none. */
  readonly group?: number;
}

export interface SideView extends Side {
  readonly name: string;
  readonly id: string;
  readonly checksum: string;
  /** The earlier download that it is from. */
  readonly from?: string;
}

/** With its two hand-ins, so that a pair is listed again when either changes. */
export function nameOfPair(sides: readonly Pick<SideView, 'key' | 'checksum'>[]): string {
  return sides
    .map(({ key, checksum }) => `${key} ${checksum}`)
    .sort()
    .join('\n');
}

export function pairsOf({ record, teacher }: Pick<MarkedFolder, 'record' | 'teacher'>): PairView[] {
  const { students, earlier = [], similar = [] } = record;
  const dismissed = new Set(teacher.dismissed);
  const everyone = [
    ...students.map((each) => ({ ...each, checksum: handInOf(each), from: undefined })),
    ...earlier,
  ];
  const byKey = new Map(everyone.map((each) => [each.key, each]));
  const viewOf = (side: Side): SideView => {
    const { name = '', id = '', checksum = '', from } = byKey.get(side.key) ?? {};
    return { ...side, name: inert(name), id: inert(id), checksum, from: from && inert(from) };
  };

  const pairs = similar.map(({ score, sides: [one, other] }) => {
    const sides = [viewOf(one), viewOf(other)] as const;
    return { score, sides, isDismissed: dismissed.has(nameOfPair(sides)) };
  });

  const groups = new Map<string, Set<string>>();
  for (const { sides } of pairs.filter(({ isDismissed }) => !isDismissed)) {
    const [larger, smaller] = sides
      .map(({ key }) => groups.get(key) ?? new Set([key]))
      .sort((one, other) => other.size - one.size) as [Set<string>, Set<string>];
    if (larger !== smaller)
      for (const key of [...smaller, ...sides.map((side) => side.key)])
        groups.set(key, larger.add(key));
  }
  const numbers = new Map<unknown, number>();
  return pairs.map((pair) => {
    const members = pair.isDismissed ? undefined : groups.get(pair.sides[0].key);
    if (members && !numbers.has(members)) numbers.set(members, numbers.size + 1);
    return { ...pair, group: numbers.get(members) };
  });
}

export function similarCsv(pairs: readonly PairView[]): string {
  return csvOf([
    ['student', 'other', 'student_id', 'other_id', 'score', 'group', 'other_from'],
    ...pairs
      .filter(({ isDismissed }) => !isDismissed)
      .map(({ sides, score, group = '' }) => [
        ...sides.map(({ name }) => name),
        ...sides.map(({ id }) => id),
        score,
        group,
        sides[1]?.from ?? '',
      ]),
  ]);
}

export function similarRemark(folder: MarkedFolder): string[] {
  const { length } = pairsOf(folder).filter(({ isDismissed }) => !isDismissed);
  return length > 0
    ? [`${inert(folder.at(SIMILAR))} lists ${counted(length, 'pair')} of hand-ins that look alike.`]
    : [];
}
