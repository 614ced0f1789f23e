// `record/dismissed.json`: the pairs that the teacher has looked at and set aside. No grading run writes it.
import { join } from 'node:path';
import { attempt } from '../../common/attempt.ts';
import { asJson, writeWhole } from '../../common/whole-file.ts';
import { readIfThere } from './own-files.ts';
import type { Side } from './record.ts';

type Keyed = readonly Pick<Side, 'key'>[];

const FILE = 'record/dismissed.json';

export function nameOfPair(sides: Keyed): string {
  return sides
    .map(({ key }) => key)
    .sort()
    .join('\n');
}

export function readDismissed(folder: string): Set<string> {
  const path = join(folder, FILE);
  return attempt(`read ${path}`, () => new Set(JSON.parse(readIfThere(path)?.toString() ?? '[]')));
}

export function setDismissed(folder: string, sides: Keyed, isDismissed: boolean): void {
  const names = readDismissed(folder);
  if (isDismissed) names.add(nameOfPair(sides));
  else names.delete(nameOfPair(sides));
  writeWhole(join(folder, FILE), asJson([...names]));
}
