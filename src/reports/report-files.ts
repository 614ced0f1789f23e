import { accessSync, constants, mkdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import { attempt } from '../common/user-error.ts';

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
  return paths.map((path) => {
    const stem = stemOf(path);
    let name = stem;
    for (let copy = 2; taken.has(folded(name)); copy++) name = `${stem}-${copy}`;
    taken.add(folded(name));
    return join(folder, `${name}.report.txt`);
  });
}

/** Depends on this path alone, so that grading one student again replaces the right report. */
function stemOf(path: string): string {
  const safe = relative('.', path)
    .replace(/\.c$/, '')
    .replace(/[^\p{L}\p{M}\p{N}._-]+/gu, '_');
  return (
    [...safe]
      .slice(-MOST_LETTERS)
      .join('')
      .replace(/^[._-]+/, '') || 'submission'
  );
}
