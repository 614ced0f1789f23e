import { type Entry, isLitter, OTHER_ARCHIVE, unnumbered, ZIP_NAME } from './entry.ts';
import { BLACKBOARD } from './platforms/blackboard.ts';
import { BRIGHTSPACE } from './platforms/brightspace.ts';
import { CANVAS } from './platforms/canvas.ts';
import type { Label, Platform, Reading } from './platforms/layout.ts';
import { MOODLE } from './platforms/moodle.ts';
import { SOURCE_NAME } from './source-files.ts';
import { NotOneStudent } from './submission.ts';

export interface Student extends Omit<Label, 'name'> {
  /** Under their own names. */
  readonly entries: readonly Entry[];
  readonly attempts: number;
}

export interface Roll {
  readonly platform: Platform | undefined;
  readonly students: readonly Student[];
  /** Top-level files that are nobody's submission. */
  readonly strays: readonly Entry[];
}

interface Labelled {
  readonly label: Label;
  readonly entry: Entry;
}

const LAYOUTS = [MOODLE, BRIGHTSPACE, BLACKBOARD, CANVAS];
/** A source that is named for its job, and not for a student. */
export const PROGRAM_NAME = /^(main|game|solution|maze|diamonds?|detector)\.\w+$/i;

const topOf = (path: string): string => /^[^/]*\/?/.exec(path)?.[0] ?? '';

/** Sorts a download's entries by student. `known` has ids, and the names of students without one. */
export function rollOf(all: readonly Entry[], known: ReadonlySet<string> = new Set()): Roll {
  const entries = all.filter(({ name }) => name !== '' && !isLitter(name));
  const tops = [...new Set(entries.map(({ name }) => topOf(name)))];
  const [platform, reading] = layoutOf(tops, known) ?? [];

  const groups = new Map<string, Labelled[]>();
  const strays: Entry[] = [];
  for (const entry of entries) {
    const read = reading?.(entry.name);
    const label = read ?? plainLabel(entry.name);
    if (!label) strays.push(entry);
    const key = read ? read.id || read.student : `/${topOf(entry.name)}`;
    if (label) (groups.get(key) ?? groups.set(key, []).get(key))?.push({ label, entry });
  }
  const students = [...groups.values()].map((group) => studentOf(group, platform));

  // Unpacking and packing again wraps a download in a folder.
  const [only] = students;
  if (!platform && only && students.length === 1 && tops.includes(`${only.student}/`)) {
    const inner = rollOf(only.entries, known);
    const isOneStudents =
      known.has(only.student) || only.entries.some(({ name }) => PROGRAM_NAME.test(name));
    if (inner.platform || (!isOneStudents && inner.students.length > 0)) return inner;
  }
  return { platform, students, strays };
}

/** So that two students are never taken for versions of one. */
export function refuseClass(entries: readonly Entry[]): void {
  const { platform, students } = rollOf(entries);
  if (platform && students.length > 1)
    throw new NotOneStudent(`It holds the files of ${students.length} students.`);
}

/** Most of the names that could be a hand-in must fit. */
function layoutOf(
  tops: readonly string[],
  ids: ReadonlySet<string>,
): [Platform, Reading] | undefined {
  for (const { platform, readingOf, isPlausible } of LAYOUTS) {
    const reading = readingOf(tops, ids);
    const labels = tops.flatMap((top) => reading(top) ?? []);
    const others = tops.filter((top) => !reading(top) && plainLabel(top));
    // Only Canvas's names can be chance, so any other's need no majority.
    if (isPlausible ? labels.length > others.length && isPlausible(labels) : labels.length > 0)
      return [platform, reading];
  }
  return undefined;
}

function plainLabel(path: string): Label | undefined {
  const top = topOf(path);
  if (top.endsWith('/')) return { student: top.slice(0, -1), id: '', name: path.slice(top.length) };
  const ending = [SOURCE_NAME, ZIP_NAME, OTHER_ARCHIVE].find((pattern) => pattern.test(top));
  return ending && { student: top.replace(ending, ''), id: '', name: top };
}

function studentOf(group: readonly Labelled[], platform: Platform | undefined): Student {
  const attempts = [...new Set(group.map(({ label }) => label.attempt))].sort();
  const last = group.filter(({ label }) => label.attempt === attempts.at(-1));
  // Files that differ only in Canvas's number chose it.
  const restored = (name: string): string =>
    platform !== 'Canvas' ||
    last.some(({ label }) => label.name !== name && unnumbered(label.name) === unnumbered(name))
      ? name
      : unnumbered(name);
  const { student, id, attempt } = (last[0] as Labelled).label;
  return {
    ...{ student, id, attempt },
    isLate: last.some(({ label }) => label.isLate),
    attempts: attempts.length,
    entries: last
      .filter(({ label }) => label.name !== '')
      .map(({ label, entry }) => ({ ...entry, name: restored(label.name) })),
  };
}
