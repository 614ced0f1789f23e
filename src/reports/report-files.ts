import { createHash } from 'node:crypto';
import { accessSync, constants, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { printable } from '../common/text.ts';
import { attempt } from '../common/user-error.ts';

/** At 4 bytes a letter, this still leaves room in a file name of 255. */
const MOST_LETTERS = 56;
const ENDING = '.report.txt';

/** Makes the folder, and gives each submission a file of its own there: the one it had, if any. */
export function prepareReportFiles(
  folder: string,
  submissions: readonly { name: string; path: string }[],
): string[] {
  const present = attempt(`write reports into ${folder}`, () => {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
    return new Map(readdirSync(folder).map((file) => [folded(file), file]));
  });
  const taken = new Set<string>();
  return submissions.map(({ name, path }) => {
    const isAnothers = (file: string): boolean => {
      const earlier = present.get(folded(file));
      return (
        earlier !== undefined && ownerOf(join(folder, earlier)) !== relative('.', printable(name))
      );
    };
    const file = freeName(stemOf(relative('.', path).replace(/\.c$/, '')), taken, isAnothers);
    return join(folder, present.get(folded(file)) ?? file);
  });
}

/** Numbers a name until it is free, and takes it. */
export function freeName(
  stem: string,
  taken: Set<string>,
  isAnothers: (file: string) => boolean = () => false,
): string {
  let file = stem + ENDING;
  for (let copy = 2; taken.has(folded(file)) || isAnothers(file); copy++)
    file = `${stem}-${copy}${ENDING}`;
  taken.add(folded(file));
  return file;
}

/** A long name keeps its end, and a checksum of the whole. */
export function stemOf(name: string): string {
  const letters = [...name.replace(/[^\p{L}\p{M}\p{N}._-]+/gu, '_')];
  const sum = createHash('sha256').update(name).digest('hex').slice(0, 8);
  const stem =
    letters.length > MOST_LETTERS
      ? `${letters.slice(9 - MOST_LETTERS).join('')}-${sum}`
      : letters.join('');
  return stem.replace(/^[._-]+/, '') || 'submission';
}

/** Names that differ only in case or in how an accent is stored are one file on some systems. */
function folded(name: string): string {
  return name.normalize().toLowerCase();
}

/** A report by cases ends with its submission's name, and one by rules starts with it. */
function ownerOf(file: string): string | undefined {
  const text = attempt(`read ${file}`, () => readFileSync(file, 'utf8'));
  const name =
    /(?:^|\n)(.*): passed \d+ of \d+ cases\n$/.exec(text)?.[1] ??
    /^(.*): [\d.]+ of [\d.]+[;\n]/.exec(text)?.[1];
  return name && relative('.', name);
}
