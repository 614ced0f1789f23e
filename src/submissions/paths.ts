import { readdirSync, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { attempt, causeOf } from '../common/attempt.ts';
import { entriesUnder, joined, onDisk, readOrRefuse, realPathOf } from './disk.ts';
import { OTHER_ARCHIVE, ZIP_NAME } from './entry.ts';
import { refuseClass } from './roll.ts';
import { SOURCE_NAME } from './source-files.ts';
import { type HandedFile, type HandIn, type Submission, UnusableHandIn } from './submission.ts';
import { LIMITS, unpack } from './unpack.ts';
import { zipEntries } from './zip.ts';

/** With `confines`, no link and no `#include` leads from one submission to another's files. */
export function pathSubmissions(
  paths: readonly string[],
  confines: boolean,
  isOneStudent: boolean,
): Submission[] {
  const places = paths.map((path) => attempt(`grade ${path}`, () => realPathOf(onDisk(path))));
  const taken = new Set(confines ? places : []);
  return paths.map((path) => ({
    name: path,
    words: [path],
    isPath: true,
    isOneStudent,
    open: () =>
      handInAt(path, taken, confines, !isOneStudent).catch((error: unknown) => {
        if (error instanceof UnusableHandIn) throw error;
        throw new UnusableHandIn(`It cannot be read: ${causeOf(error)}.`);
      }),
  }));
}

async function handInAt(
  path: string,
  taken: ReadonlySet<string>,
  confines: boolean,
  mayBeAClass: boolean,
): Promise<HandIn> {
  const [place, name] = [onDisk(path), basename(path)];
  const stats = statSync(place);
  if (stats.isDirectory()) {
    const root = `${realPathOf(place)}/`;
    const entries = entriesUnder(
      place,
      (target) => !confines || target.startsWith(root),
      LIMITS.entries,
    );
    // Beside loose sources, a zip is most likely an old copy.
    const hasSources = entries.some((entry) => SOURCE_NAME.test(entry.name));
    return {
      ...(await unpack(entries, { opensZips: !hasSources, mayBeAClass })),
      home: resolve(path),
    };
  }
  if (!stats.isFile()) return { files: [], skipped: [] };

  const entry = {
    name,
    size: stats.size,
    read: async (): Promise<Buffer> => readOrRefuse(name, place),
  };
  // Before its size is held against it.
  if (ZIP_NAME.test(name) && mayBeAClass)
    refuseClass(await zipEntries(name, { path: place }, LIMITS.entries).catch(() => []));
  if (ZIP_NAME.test(name) || OTHER_ARCHIVE.test(name)) return unpack([entry], { mayBeAClass });
  const files = [{ ...entry, read: (): Buffer => readOrRefuse(name, place) }];
  return {
    files,
    beside: () => filesBeside(path, taken, confines),
    skipped: [],
    home: resolve(dirname(path)),
  };
}

function filesBeside(path: string, taken: ReadonlySet<string>, confines: boolean): HandedFile[] {
  const folder = onDisk(dirname(path));
  return readdirSync(folder, { encoding: 'buffer', withFileTypes: true }).flatMap((entry) => {
    const [name, file] = [entry.name.toString(), joined(folder, entry.name)];
    if (!/^[^.].*\.(h|hpp|c|cpp)$/is.test(name) || (confines && !entry.isFile())) return [];
    const stats = statSync(file, { throwIfNoEntry: false });
    // A header alone is nobody's submission, though `*` names it.
    if (!stats?.isFile() || (!/\.h(pp)?$/i.test(name) && taken.has(realPathOf(file)))) return [];
    return { name, size: stats.size, read: (): Buffer => readOrRefuse(name, file) };
  });
}
