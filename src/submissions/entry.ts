/** A file or a folder, in a zip or on a disk. */
export interface Entry {
  /** With `/` between the parts, and after a folder's name. */
  readonly name: string;
  /** Unpacked. */
  readonly size: number;
  /** Why it was passed over, if it was. */
  readonly skippedAs?: string;
  /** Throws an `UnusableHandIn` that names the cause. */
  read(): Promise<Buffer>;
}

/** Left by archivers, editors and build tools. CMake's holds a `.c` file with a `main` of its own. */
const LITTER = /^(\.(?!\.?$).*|__MACOSX|CMakeFiles|Thumbs\.db|desktop\.ini)$/s;

export function isLitter(path: string): boolean {
  return path.split('/').some((part) => LITTER.test(part));
}

export const ZIP_NAME = /\.zip$/i;
export const OTHER_ARCHIVE = /\.(rar|7z|tar|tgz|gz|xz|bz2)$/i;
