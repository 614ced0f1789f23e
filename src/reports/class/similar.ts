// Pairs that look alike. This is for the teacher alone, and no part of any mark or report.
import { join } from 'node:path';
import { counted } from '../../common/lines.ts';
import { inert } from '../../common/text.ts';
import type { ClassFolder } from '../../marking/folder/class-folder.ts';
import { nameOfPair, readDismissed } from '../../marking/folder/dismissed.ts';
import { type ClassRecord, handInOf, type Side } from '../../marking/folder/record.ts';
import { csvOf } from '../csv.ts';
import { SIMILAR } from './outputs.ts';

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

export function pairsOf(
  { students, earlier = [], similar = [] }: ClassRecord,
  dismissed: ReadonlySet<string>,
): PairView[] {
  const everyone = [
    ...students.map((each) => ({ ...each, checksum: handInOf(each), from: undefined })),
    ...earlier,
  ];
  const byKey = new Map(everyone.map((each) => [each.key, each]));
  const viewOf = (side: Side): SideView => {
    const { name = '', id = '', checksum = '', from } = byKey.get(side.key) ?? {};
    return { ...side, name: inert(name), id: inert(id), checksum, from: from && inert(from) };
  };

  const groups = new Map<string, Set<string>>();
  for (const { sides } of similar.filter(({ sides }) => !dismissed.has(nameOfPair(sides)))) {
    const [larger, smaller] = sides
      .map(({ key }) => groups.get(key) ?? new Set([key]))
      .sort((one, other) => other.size - one.size) as [Set<string>, Set<string>];
    if (larger !== smaller)
      for (const key of [...smaller, ...sides.map((side) => side.key)])
        groups.set(key, larger.add(key));
  }
  const numbers = new Map<unknown, number>();
  return similar.map(({ score, sides }) => {
    const isDismissed = dismissed.has(nameOfPair(sides));
    const members = isDismissed ? undefined : groups.get(sides[0].key);
    if (members && !numbers.has(members)) numbers.set(members, numbers.size + 1);
    return { score, sides: sides.map(viewOf), isDismissed, group: numbers.get(members) };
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

export function similarRemark({ path, record }: ClassFolder): string[] {
  const { length } = pairsOf(record, readDismissed(path)).filter(({ isDismissed }) => !isDismissed);
  return length > 0
    ? [
        `${inert(join(path, SIMILAR))} lists ${counted(length, 'pair')} of hand-ins that look alike.`,
      ]
    : [];
}
