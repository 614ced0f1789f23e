import type { ByteString } from '../common/text.ts';
import { likeliestFile, withIncludesResolved } from './includes.ts';
import { sourceText } from './source-text.ts';
import { type HandedFile, type HandIn, UnusableHandIn } from './submission.ts';

export const MOST_SOURCE_MIB = 8;
export const SOURCE_NAME = /\.(c|cpp|cc|cxx|c\+\+)(\.txt)?$/i;
/** VS Code's Code Runner keeps the last selection that was run. */
const SCRATCH = /(^|\/)(tempCodeRunnerFile\.\w+|~\$[^/]*)$/;

export interface SourceFile {
  /** A name that is safe on the compiler's command line and in an `#include`. */
  readonly name: string;
  readonly handed: HandedFile;
  readonly text: ByteString;
  readonly included: readonly string[];
}

/** Reads a hand-in's sources, and every file of its own that they include. */
export function sourceFilesOf(handIn: HandIn): Map<string, SourceFile> {
  const handed = new Map<string, HandedFile>();
  const add = (file: HandedFile): void => {
    let name = safeName(file.name);
    while (handed.has(name)) name = name.replace(/[^/]*$/, '_$&');
    handed.set(name, file);
  };
  // Sorted, so that the order in which a disk or a zip lists them changes nothing.
  for (const file of handIn.files.toSorted((one, other) => (one.name < other.name ? -1 : 1)))
    add(file);

  const sources = [...handed.keys()].filter((name) => SOURCE_NAME.test(name));
  const proper = sources.filter((name) => !SCRATCH.test(name));
  const due = new Set(proper.length > 0 ? proper : sources);

  let beside = handIn.beside;
  const find = (wanted: string, includer: string): string | undefined => {
    for (const file of beside?.() ?? []) if (file.name !== handIn.files[0]?.name) add(file);
    beside = undefined;
    // Beside a lone source lie other people's files, so a path that leads elsewhere means none of them.
    if (handIn.beside && /^(?!\.\/[^/]*$|[a-z]:).*\//i.test(wanted)) return undefined;
    return likeliestFile(safeName(wanted.replace(/^\.\//, '')), includer, [...handed.keys()]);
  };

  const files = new Map<string, SourceFile>();
  let size = 0;
  for (const name of due) {
    const file = handed.get(name) as HandedFile;
    size += file.size;
    if (size > MOST_SOURCE_MIB * 2 ** 20) {
      throw new UnusableHandIn(`Its sources are over the limit of ${MOST_SOURCE_MIB} MiB.`);
    }
    const resolved = withIncludesResolved(name, sourceText(file.read()), (wanted) =>
      find(wanted, name),
    );
    files.set(name, { name, handed: file, ...resolved });
    for (const included of resolved.included) due.add(included);
  }
  return files;
}

/** No part starts as an option does, holds what ends an `#include`, or is too long for a disk. */
function safeName(name: string): string {
  const parts = name.replace(/^[-@]|["\\\p{Cc}]/gu, '_').split('/');
  return parts
    .slice(-12)
    .map((part) => [...part].slice(-60).join(''))
    .join('/');
}
