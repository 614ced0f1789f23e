export type Platform = 'Moodle' | 'Canvas' | 'Blackboard' | 'Brightspace';

/** What an entry's name tells. */
export interface Label {
  readonly student: string;
  readonly id: string;
  /** The file's own path. */
  readonly name: string;
  readonly isLate?: boolean;
  /** Sorts as time does. */
  readonly attempt?: string;
}

export type Reading = (path: string) => Label | undefined;

/** How a platform names the files in a class's download. */
export interface Layout {
  readonly platform: Platform;
  /** `tops` are the download's top-level names. `ids`, from a sheet or an earlier run, settle a doubt. */
  readingOf(tops: readonly string[], ids: ReadonlySet<string>): Reading;
  /** For a layout whose names could be chance. */
  isPlausible?(labels: readonly Label[]): boolean;
}

/** The longest end of `text` that is a known id, and starts at one of `starts`. */
export function knownEndOf(
  text: string,
  starts: RegExp,
  ids: ReadonlySet<string>,
): string | undefined {
  return [...text.matchAll(starts)].map(({ index }) => text.slice(index)).find((id) => ids.has(id));
}
