import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import { codeOf, definitionOf, withoutComments } from '../execution/c-text.ts';
import type { Source } from '../execution/source.ts';
import { stepsBetween } from './includes.ts';
import { otherLanguageIn, otherLanguageNamed } from './other-languages.ts';
import { SOURCE_NAME, type SourceFile, sourceFilesOf } from './source-files.ts';
import { type HandIn, NotOneStudent, UnusableHandIn } from './submission.ts';

/** Past the lower number, a folder that no platform vouches for is more likely a class. */
const MOST_VERSIONS = { ofOneStudent: 12, otherwise: 4 };

export interface Versions {
  /** One for each different `main`. */
  readonly sources: readonly Source[];
  /** The files that are no part of any. */
  readonly skipped: readonly string[];
  /** SHA-256 of the sources' bytes, one after the other, so `sha256sum` gives it for a lone file. */
  readonly checksum: string;
}

type Files = ReadonlyMap<string, SourceFile>;

export function versionsOf(handIn: HandIn, isOneStudent: boolean): Versions {
  const most = MOST_VERSIONS[isOneStudent ? 'ofOneStudent' : 'otherwise'];
  const files = sourceFilesOf(handIn);
  const all = [...files.values()];
  refuseOtherLanguage(handIn, all);

  const included = new Set(all.flatMap((file) => file.included));
  const outermost = all.filter(({ name }) => SOURCE_NAME.test(name) && !included.has(name));
  const units = outermost.length > 0 ? outermost : all.slice(0, 1);
  const mains = mainsAmong(units, files);
  const helpers = units.filter((unit) => !mains.includes(unit));

  const byContent = new Map<string, Source>();
  for (const main of mains) {
    const unitChoices = unitChoicesOf(main, mains, helpers, files);
    const parts = withIncluded(unitChoices.flat(), files);
    const key = contentOf(withIncluded(unitChoices[0] ?? [], files));
    const texts = new Map(parts.map(({ name, text }) => [name, text]));
    if (!byContent.has(key))
      byContent.set(key, { name: main.name, files: texts, unitChoices, home: handIn.home });
    if (byContent.size > most) {
      throw new NotOneStudent(
        `It holds more than ${most} different programs, each with a main of its own.`,
      );
    }
  }

  const sources = [...byContent.values()];
  const used = new Set(
    sources.flatMap((source) => [...source.files.keys()].map((name) => files.get(name)?.handed)),
  );
  const unused = handIn.files.filter((file) => !used.has(file)).map(({ name }) => name);
  const hash = sha256.create();
  for (const { handed } of all) hash.update(handed.read());
  return {
    sources,
    skipped: [...unused, ...handIn.skipped].sort(),
    checksum: bytesToHex(hash.digest()),
  };
}

function refuseOtherLanguage({ files, skipped }: HandIn, sources: readonly SourceFile[]): void {
  const languages =
    sources.length > 0
      ? sources.map(({ name, text }) => ({ name, language: otherLanguageIn(text) }))
      : [...files.map(({ name }) => name), ...skipped]
          .map((name) => ({ name, language: otherLanguageNamed(name) }))
          .filter(({ language }) => language);
  const [first] = languages;
  if (first && languages.every(({ language }) => language))
    throw new UnusableHandIn(`It is not C: ${first.name} is ${first.language}.`);
  if (sources.length === 0)
    throw new UnusableHandIn('It has no C source: no name ends in ".c" or ".cpp".');
}

/** A `main` under `#if` is most often a helper's own test. With none at all, the linker says so. */
function mainsAmong(units: readonly SourceFile[], files: Files): SourceFile[] {
  const hasMain = (isWanted: (code: string) => boolean) => (unit: SourceFile) =>
    withIncluded([unit.name], files).some(({ text }) => isWanted(codeOf(text)));
  const main = definitionOf('(?:_t|w)?main');
  const isUnconditional = (code: string): boolean => {
    const before = code.slice(0, main.exec(code)?.index ?? 0);
    const count = (directive: RegExp): number => before.match(directive)?.length ?? 0;
    return main.test(code) && count(/^[ \t]*#[ \t]*if/gm) <= count(/^[ \t]*#[ \t]*endif/gm);
  };
  const candidates = [
    units.filter(hasMain(isUnconditional)),
    units.filter(hasMain((code) => main.test(code))),
    units.slice(0, 1),
  ];
  return candidates.find((found) => found.length > 0) ?? [];
}

/** With the helpers that lie no nearer to another `main`; with all of them; or alone. */
function unitChoicesOf(
  main: SourceFile,
  mains: readonly SourceFile[],
  helpers: readonly SourceFile[],
  files: Files,
): string[][] {
  const isNearest = ({ name }: SourceFile): boolean =>
    mains.every((other) => stepsBetween(name, main.name) <= stepsBetween(name, other.name));
  const choices = [helpers.filter(isNearest), helpers, []].map((chosen) => {
    const distinct = new Map(
      chosen.toReversed().map(({ name }) => [contentOf(withIncluded([name], files)), name]),
    );
    return [main.name, ...distinct.values()].sort();
  });
  return [...new Map(choices.map((choice) => [choice.join('\n'), choice])).values()];
}

function withIncluded(names: readonly string[], files: Files): SourceFile[] {
  const reached = new Set(names);
  for (const name of reached) for (const next of files.get(name)?.included ?? []) reached.add(next);
  return [...reached].flatMap((name) => files.get(name) ?? []);
}

/** The same for copies, whatever their names, comments and indentation. */
function contentOf(files: readonly SourceFile[]): string {
  const lines = (text: string): string[] =>
    withoutComments(text)
      .split('\n')
      .map((line) => line.trim());
  const texts = files.map(({ text }) =>
    lines(text)
      .filter((line) => line !== '' && !/^#\s*include\s*"/.test(line))
      .join('\n'),
  );
  return texts.sort().join('\0');
}
