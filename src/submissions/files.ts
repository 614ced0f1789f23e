import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** Left by archivers and build tools. CMake's holds a `.c` file with a `main` of its own. */
const SKIPPED = /^(\..*|__MACOSX|CMakeFiles)$/s;

/** Every file of a submission, which is one file or a folder. Links to folders are not followed. */
export function filesOf(path: string): string[] {
  return statSync(path).isDirectory() ? filesUnder(path).sort() : [path].filter(isFile);
}

function filesUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !SKIPPED.test(name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? filesUnder(path) : [path].filter(isFile);
    });
}

function isFile(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isFile() === true;
}
