import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { causeOf } from '../common/attempt.ts';
import { type Entry, isLitter } from './entry.ts';
import { UnusableHandIn } from './submission.ts';

// Paths are bytes here, since a name on a disk need not be UTF-8.
const SLASH = Buffer.from('/');

export function joined(folder: Buffer, name: Buffer): Buffer {
  return Buffer.concat([folder, SLASH, name]);
}

export function realPathOf(path: Buffer): string {
  return realpathSync.native(path, 'latin1');
}

/** Node hands us an argument that is not UTF-8 with U+FFFD for each bad byte, so look for its like. */
export function onDisk(path: string): Buffer {
  if (!path.includes('\ufffd') || statSync(path, { throwIfNoEntry: false }))
    return Buffer.from(path);
  const folder = onDisk(dirname(path));
  const alike = readdirSync(folder, 'buffer').filter((name) => name.toString() === basename(path));
  if (alike.length > 1)
    throw new Error('several names that are not UTF-8 look like this one, so rename them');
  return joined(folder, alike[0] ?? Buffer.from(basename(path)));
}

export function readOrRefuse(name: string, path: Buffer): Buffer {
  try {
    return readFileSync(path);
  } catch (error) {
    throw new UnusableHandIn(`${name} cannot be read: ${causeOf(error)}.`);
  }
}

/** Stops soon after `most` entries. Links to folders are never followed. */
export function entriesUnder(
  root: Buffer,
  follows: (target: string) => boolean,
  most: number,
): Entry[] {
  const entries: Entry[] = [];
  const add = (name: string, path: Buffer, more: Partial<Entry>): void => {
    entries.push({ name, size: 0, read: async () => readOrRefuse(name, path), ...more });
  };
  const folders = [{ prefix: '', folder: root }];
  for (const { prefix, folder } of folders) {
    if (entries.length > most) break;
    try {
      for (const each of readdirSync(folder, { encoding: 'buffer', withFileTypes: true })) {
        const [name, path] = [prefix + each.name.toString(), joined(folder, each.name)];
        if (isLitter(name)) continue;
        if (each.isDirectory()) {
          add(`${name}/`, path, {});
          folders.push({ prefix: `${name}/`, folder: path });
        } else if (each.isFile() || (each.isSymbolicLink() && leadsToFile(path, follows))) {
          add(name, path, { size: statSync(path).size });
        } else {
          add(name, path, { skippedAs: each.isSymbolicLink() ? 'a link' : 'no file' });
        }
      }
    } catch (error) {
      if (prefix === '') throw error;
      add(`${prefix}*`, folder, { skippedAs: causeOf(error) });
    }
  }
  return entries;
}

function leadsToFile(link: Buffer, follows: (target: string) => boolean): boolean {
  try {
    return statSync(link).isFile() && follows(realPathOf(link));
  } catch {
    return false;
  }
}
