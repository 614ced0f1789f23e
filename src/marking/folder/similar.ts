// Looks for copies among a folder's hand-ins. `record/prints/` saves reading each source again.
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { buildId } from '../../build-id.ts';
import { attempt } from '../../common/attempt.ts';
import { digestOf } from '../../common/digest.ts';
import { UserError } from '../../common/user-error.ts';
import { writeWhole } from '../../common/whole-file.ts';
import { compare } from '../../inspection/likeness/pairs.ts';
import type { Prints } from '../../inspection/likeness/prints.ts';
import type { Download } from '../../submissions/download.ts';
import type { ClassFolder } from './class-folder.ts';
import { keepHandIn, keptHandIn } from './hand-ins.ts';
import { type Earlier, type Enrolled, handInOf, type Side, type Similar } from './record.ts';

/** A download that is given again replaces the one of its name. */
export async function keepEarlier(
  { path, record }: ClassFolder,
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

export async function similarAmong(
  folder: string,
  students: readonly Enrolled[],
  earlier: readonly Earlier[],
  starter: string,
  tell: (student: Enrolled, trouble: string) => void,
): Promise<Similar[]> {
  const everyone = [
    ...students.map((student) => ({ key: student.key, checksum: handInOf(student) })),
    ...earlier,
  ];
  const shelf = new Shelf(folder);
  const hashes: Uint32Array[] = [];
  for (const [index, { checksum }] of everyone.entries()) {
    const { hashes: own, trouble } = await shelf.printsOf(checksum);
    hashes.push(Uint32Array.from(own));
    if (trouble && students[index]) tell(students[index], trouble);
  }
  shelf.dropUnused();

  const given = await starterHashes(starter);
  const { pairs, counts } = compare(hashes, given);
  const sideOf = async (index: number, other: number): Promise<Side> => {
    const { key = '', checksum = '' } = everyone[index] ?? {};
    const shared = new Set(hashes[other]);
    return {
      key,
      passages: passagesIn(
        await shelf.printsOf(checksum),
        (hash) => shared.has(hash) && counts(hash),
      ),
    };
  };
  const similar: Similar[] = [];
  for (const { one, other, score } of pairs)
    if (one < students.length)
      similar.push({
        score,
        sides: [await sideOf(one, other), await sideOf(other, one)],
      });
  return similar;
}

async function starterHashes(starter: string): Promise<Set<number>> {
  if (!starter) return new Set();
  const hashes = await (await import('../inspecting.ts'))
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

class Shelf {
  private readonly folder: string;
  private readonly place: string;
  private readonly build = buildId();
  private readonly used = new Set<string>();

  constructor(folder: string) {
    this.folder = folder;
    this.place = join(folder, 'record/prints');
  }

  async printsOf(checksum: string): Promise<Prints> {
    if (!checksum) return { files: [], hashes: [], places: [] };
    const name = `${digestOf(checksum + this.build)}.json`;
    const path = join(this.place, name);
    this.used.add(name);
    if (existsSync(path))
      return attempt(`read ${path} (delete it, and it is made again)`, () =>
        JSON.parse(readFileSync(path, 'utf8')),
      );
    const prints = await (await import('../inspecting.ts')).printsOfHandIn(
      keptHandIn(this.folder, { checksum }),
    );
    writeWhole(path, JSON.stringify(prints));
    return prints;
  }

  dropUnused(): void {
    for (const name of existsSync(this.place) ? readdirSync(this.place) : [])
      if (!this.used.has(name)) rmSync(join(this.place, name));
  }
}
