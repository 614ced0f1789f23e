import { readdirSync, readFileSync, realpathSync, type Stats, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { attempt, causeOf } from '../common/user-error.ts';
import {
  type HandedFile,
  type HandIn,
  LITTER,
  type Submission,
  UnusableHandIn,
} from './submission.ts';

export const MOST_ENTRIES = 10_000;
const SLASH = Buffer.from('/');

/** With `confines`, no link and no `#include` leads from one submission to another's files. */
export function pathSubmissions(paths: readonly string[], confines: boolean): Submission[] {
  const places = paths.map((path) =>
    attempt(`grade ${path}`, () => realpathSync.native(onDisk(path), 'buffer')),
  );
  const taken = new Set(confines ? places.map(keyOf) : []);
  return paths.map((path, index) => ({
    name: path,
    words: [path],
    open: async () => {
      try {
        return handInAt(path, places[index] as Buffer, taken, confines);
      } catch (error) {
        if (error instanceof UnusableHandIn) throw error;
        throw new UnusableHandIn(`It cannot be read: ${causeOf(error)}.`);
      }
    },
  }));
}

/** Node hands us an argument that is not UTF-8 with U+FFFD for each bad byte, so look for its like. */
export function onDisk(path: string): Buffer {
  if (!path.includes('\ufffd') || statSync(path, { throwIfNoEntry: false }))
    return Buffer.from(path);
  const folder = onDisk(dirname(path));
  const alike = readdirSync(folder, 'buffer').filter((name) => name.toString() === basename(path));
  if (alike.length > 1)
    throw new Error('several names that are not UTF-8 look like this one, so rename them');
  return Buffer.concat([folder, SLASH, alike[0] ?? Buffer.from(basename(path))]);
}

function handInAt(
  path: string,
  place: Buffer,
  taken: ReadonlySet<string>,
  confines: boolean,
): HandIn {
  const stats = statSync(place);
  if (stats.isDirectory()) return { ...filesUnder(place, confines), home: resolve(path) };
  const beside = (): HandedFile[] => {
    const folder = onDisk(dirname(path));
    return readdirSync(folder, { encoding: 'buffer', withFileTypes: true }).flatMap((entry) => {
      const name = entry.name.toString();
      if (!/^[^.].*\.(h|hpp|c|cpp)$/is.test(name) || !(entry.isFile() || !confines)) return [];
      const file = Buffer.concat([folder, SLASH, entry.name]);
      // A header alone is nobody's submission, though `*` names it.
      const isAnothers =
        !/\.h(pp)?$/i.test(name) && taken.has(keyOf(realpathSync.native(file, 'buffer')));
      return isAnothers ? [] : fileAt(name, file, statSync(file, { throwIfNoEntry: false }));
    });
  };
  return {
    files: fileAt(basename(path), place, stats),
    beside,
    skipped: [],
    home: resolve(dirname(path)),
  };
}

/** Links to folders are not followed. */
export function filesUnder(root: Buffer, confines: boolean): Pick<HandIn, 'files' | 'skipped'> {
  const files: HandedFile[] = [];
  const skipped: string[] = [];
  const folders = [{ prefix: '', folder: root }];
  for (const { prefix, folder } of folders) {
    for (const entry of readdirSync(folder, { encoding: 'buffer', withFileTypes: true })) {
      const [name, path] = [
        prefix + entry.name.toString(),
        Buffer.concat([folder, SLASH, entry.name]),
      ];
      if (LITTER.test(entry.name.toString())) continue;
      if (entry.isDirectory()) folders.push({ prefix: `${name}/`, folder: path });
      else if (entry.isSymbolicLink() && !isUsableLink(path, confines ? root : undefined))
        skipped.push(`${name} (a link)`);
      else files.push(...fileAt(name, path, statSync(path)));
    }
    if (files.length + folders.length > MOST_ENTRIES) {
      throw new UnusableHandIn(`It holds more than ${MOST_ENTRIES} files and folders.`);
    }
  }
  return { files, skipped };
}

function isUsableLink(link: Buffer, within: Buffer | undefined): boolean {
  try {
    const target = realpathSync.native(link, 'buffer');
    return !within || keyOf(target).startsWith(`${keyOf(within)}/`);
  } catch {
    return false;
  }
}

function fileAt(name: string, path: Buffer, stats: Stats | undefined): HandedFile[] {
  const read = (): Buffer => {
    try {
      return readFileSync(path);
    } catch (error) {
      throw new UnusableHandIn(`${name} cannot be read: ${causeOf(error)}.`);
    }
  };
  return stats?.isFile() ? [{ name, size: stats.size, read }] : [];
}

function keyOf(path: Buffer): string {
  return path.toString('latin1');
}
