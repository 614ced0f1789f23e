/** A file or a folder, in a zip or on a disk. */
export interface Entry {
  /** With `/` between the parts, and after a folder's name. */
  readonly name: string;
  /** Unpacked. */
  readonly size: number;
  /** Why it was passed over, if it was. */
  readonly skippedAs?: string;
  /** A zip's method of compression, if it is one that we cannot undo. */
  readonly packedWith?: string;
  /** Throws an `UnusableHandIn` that names the cause. */
  read(): Promise<Buffer>;
}

/** Left by archivers, editors and build tools. CMake's holds a `.c` file with a `main` of its own. */
const LITTER = /^(\.(?!\.?$).*|__MACOSX|CMakeFiles|Thumbs\.db|desktop\.ini)$/s;
/** Who has one name is often enrolled with `.` as the other. */
const PERSON = /^\. |^\.[^_].*_\d+_assignsubmission_/s;

export function isLitter(path: string): boolean {
  return path.split('/').some((part) => LITTER.test(part) && !PERSON.test(part));
}

export const ZIP_NAME = /\.zip$/i;
export const OTHER_ARCHIVE = /\.(rar|7z|tar|tgz|gz|xz|bz2)$/i;

/** Canvas puts `-1` before the first or the last dot of a file that is uploaded again. */
export function unnumbered(name: string): string {
  return name.replace(/(-\d+)+(?=\.[^./]+$)|(?<=(^|\/)[^./]*)(-\d+)+(?=\.[^/]*$)/g, '');
}

const OUTPUT =
  /^((record|kept|reports)\/.*|marks\.csv|similar\.csv|index\.html|feedback\.zip|gradebook\.csv|decisions\.csv|)$/s;

/** What an earlier `--out` left among the hand-ins is nobody's work. */
export function withoutMarkedFolders(entries: readonly Entry[]): Entry[] {
  const names = new Set(entries.map(({ name }) => name));
  const folders = [...names].flatMap((name) => {
    const [, folder = '', sign] = /^(.*\/|)(record\/class\.json|feedback\.zip)$/s.exec(name) ?? [];
    return sign && (sign !== 'feedback.zip' || names.has(`${folder}marks.csv`)) ? [folder] : [];
  });
  return entries.filter(
    ({ name }) =>
      !folders.some((folder) => name.startsWith(folder) && OUTPUT.test(name.slice(folder.length))),
  );
}
