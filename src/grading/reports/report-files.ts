import { accessSync, constants, mkdirSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { attempt } from '../../common/user-error.ts';

/** At 4 bytes a letter, this still leaves room in a file name of 255. */
const MOST_LETTERS = 56;

/** Makes the folder, and gives each path a file of its own there. */
export function prepareReportFiles(folder: string, paths: readonly string[]): string[] {
  attempt(`write reports into ${folder}`, () => {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  });

  // Names that differ only in case or in how an accent is stored are one file on some systems.
  const folded = (name: string): string => name.normalize().toLowerCase();
  const taken = new Set<string>();
  return distinctiveParts(paths).map((part) => {
    const safe = part.replace(/\.c$/, '').replace(/[^\p{L}\p{M}\p{N}._-]+|^[.-]+/gu, '_');
    const stem = [...safe].slice(0, MOST_LETTERS).join('');
    let name = stem;
    for (let copy = 2; taken.has(folded(name)); copy++) name = `${stem}-${copy}`;
    taken.add(folded(name));
    return join(folder, `${name}.report.txt`);
  });
}

/** Drops the folders that all share: `class/ann/main.c` becomes `ann/main.c`. */
function distinctiveParts(paths: readonly string[]): string[] {
  const split = paths.map((path) => resolve(path).split(sep));
  const [first = []] = split;
  const shared = first.findIndex((name, depth) =>
    split.some((parts) => parts[depth] !== name || parts.length === depth + 1),
  );
  return split.map((parts) => parts.slice(shared).join(sep));
}
