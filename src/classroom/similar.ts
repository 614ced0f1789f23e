// Looks for copies among a folder's hand-ins. `record/prints/` saves reading each source again.

import { join } from 'node:path';
import * as v from 'valibot';
import { buildId } from '../build-id.ts';
import { UserError } from '../common/user-error.ts';
import { compare } from '../inspection/likeness/pairs.ts';
import type { Prints } from '../inspection/likeness/prints.ts';
import type { Download } from '../submissions/download.ts';
import type { MarkedFolder } from './folder.ts';
import { keepHandIn, keptHandIn } from './hand-ins.ts';
import type { ClassRecord } from './record.ts';
import { type Earlier, handInOf, type Side, type Similar } from './record.ts';
import { Shelf } from './results.ts';

/** A download that is given again replaces the one of its name. */
export async function keepEarlier(
  { path, record }: MarkedFolder,
  downloads: ReadonlyMap<string, Download>,
): Promise<Earlier[]> {
  const earlier = (record.earlier ?? []).filter(({ from }) => !downloads.has(from));
  for (const [from, { submissions }] of downloads)
    for (const submission of submissions) {
      const { name, id } = submission;
      const { checksum } = await keepHandIn(path, submission);
      earlier.push({ key: `earlier ${from} ${id || name} ${checksum}`, name, id, from, checksum });
    }
  return earlier;
}

const NUMBERS = v.array(v.number());
const PRINTS: v.GenericSchema<unknown, Prints> = v.object({
  files: v.array(v.string()),
  hashes: NUMBERS,
  places: NUMBERS,
  trouble: v.optional(v.string()),
});

/** The record's pairs, and its students with a note for each who could not be compared. */
export async function likenessIn(
  { path, record }: MarkedFolder,
  starter: string,
): Promise<Pick<ClassRecord, 'students' | 'similar'>> {
  const everyone = [
    ...record.students.map((student) => ({ key: student.key, checksum: handInOf(student) })),
    ...(record.earlier ?? []),
  ];
  const cache = new Shelf(join(path, 'record/prints'), buildId(), PRINTS);
  const printsOf = async (checksum: string): Promise<Prints> => {
    const known = checksum ? cache.read(checksum) : { files: [], hashes: [], places: [] };
    if (known) return known;
    const { printsOfHandIn } = await import('../marking/inspecting.ts');
    const prints = await printsOfHandIn(keptHandIn(path, { checksum }));
    cache.write(checksum, prints);
    return prints;
  };
  const [hashes, troubles]: [Uint32Array[], (string | undefined)[]] = [[], []];
  for (const { checksum } of everyone) {
    const prints = await printsOf(checksum);
    hashes.push(Uint32Array.from(prints.hashes));
    troubles.push(prints.trouble);
  }
  cache.keepOnly(everyone.map(({ checksum }) => checksum));
  const students = record.students.map((each, index) => ({ ...each, uncompared: troubles[index] }));

  const given = await starterHashes(starter);
  const { pairs, counts } = compare(hashes, given);
  const sideOf = async (index: number, other: number): Promise<Side> => {
    const { key = '', checksum = '' } = everyone[index] ?? {};
    const shared = new Set(hashes[other]);
    return {
      key,
      passages: passagesIn(await printsOf(checksum), (hash) => shared.has(hash) && counts(hash)),
    };
  };
  const similar: Similar[] = [];
  for (const { one, other, score } of pairs)
    if (one < students.length)
      similar.push({
        score,
        sides: [await sideOf(one, other), await sideOf(other, one)],
      });
  return { students, similar };
}

async function starterHashes(starter: string): Promise<Set<number>> {
  if (!starter) return new Set();
  const hashes = await (await import('../marking/inspecting.ts'))
    .hashesOfStarter(starter)
    .catch(({ message }) => {
      throw new UserError(`cannot read the course's starter code: ${message}`);
    });
  return new Set(hashes);
}

function passagesIn(
  { files, hashes, places }: Prints,
  isShared: (hash: number) => boolean,
): Side['passages'] {
  const runs = hashes
    .flatMap((hash, index) =>
      isShared(hash) ? [places.slice(3 * index, 3 * index + 3) as [number, number, number]] : [],
    )
    .sort((one, other) => one[0] - other[0] || one[1] - other[1]);
  const passages: [string, number, number][] = [];
  for (const [file, first, last] of runs) {
    const [name, open] = [files[file] ?? '', passages.at(-1)];
    if (open?.[0] === name && first <= open[2] + 1) open[2] = Math.max(open[2], last);
    else passages.push([name, first, last]);
  }
  return passages;
}
