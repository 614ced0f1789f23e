// How learning platforms name the files in a class's download.
import { type Entry, isLitter, OTHER_ARCHIVE, ZIP_NAME } from './entry.ts';
import { SOURCE_NAME } from './source-files.ts';

export type Platform = 'Moodle' | 'Canvas' | 'Blackboard';

/** What an entry's name tells. */
interface Label {
  readonly student: string;
  readonly id: string;
  /** The file's own path. */
  readonly name: string;
  readonly isLate?: boolean;
  /** Sorts as time does. */
  readonly attempt?: string;
}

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

type Reading = (name: string, tops: readonly string[]) => Label | undefined;

/** `Full Name_ID_assignsubmission_file`, and then `/`, `_/` or `_`. The default team has no id. */
const moodle: Reading = (path) => {
  const [, student, id = '', name = ''] =
    /^([^/]*?)(?:_(\d+))?_assignsubmission_[a-z]+_?\/?(.*)$/s.exec(path) ?? [];
  return student === undefined ? undefined : { student, id, name };
};

/** `lastfirst[_LATE]_USERID_FILEID_name`, or `[LATE_]anon_ID_FILEID_name`. A text entry has no FILEID. */
const canvas: Reading = (path) => {
  const file = '(?:\\d+_([^/]+)|((?:text|link)\\.html))$';
  const [, isAnonLate, anonId, ...anonName] =
    new RegExp(`^(LATE_)?anon_([A-Za-z0-9]+)_${file}`, 's').exec(path) ?? [];
  if (anonId)
    return { student: `anon ${anonId}`, id: anonId, name: anonName.join(''), isLate: !!isAnonLate };
  const [, student, isLate, id = '', ...name] =
    new RegExp(`^([^/A-Z ]*?)_(LATE_|late_)?(\\d+)_${file}`, 's').exec(path) ?? [];
  return student === undefined ? undefined : { student, id, name: name.join(''), isLate: !!isLate };
};

/** `Title_user_attempt_YYYY-MM-DD-hh-mm-ss_name`, and a `.txt` that tells of the attempt. */
export const RECEIPT = '(receipt)';
const ATTEMPT = /^([^/]+?)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$/s;
const blackboard: Reading = (path, tops) => {
  const [, front, attempt, name = RECEIPT] = ATTEMPT.exec(path) ?? [];
  if (front === undefined) return undefined;
  // A title and a user's name may both hold underscores, but only the title is everybody's.
  let title = front.slice(0, front.lastIndexOf('_') + 1);
  while (tops.some((top) => !top.startsWith(title) && ATTEMPT.test(top)))
    title = title.replace(/[^_]*_$/, '');
  return { student: front.slice(title.length), id: front.slice(title.length), name, attempt };
};

const READINGS: readonly [Platform, Reading][] = [
  ['Moodle', moodle],
  ['Blackboard', blackboard],
  ['Canvas', canvas],
];

const topOf = (path: string): string => /^[^/]*\/?/.exec(path)?.[0] ?? '';

/** Sorts a download's entries by student. */
export function rollOf(all: readonly Entry[]): Roll {
  const entries = all.filter(({ name }) => name !== '' && !isLitter(name));
  const tops = [...new Set(entries.map(({ name }) => topOf(name)))];
  const [platform, reading] = READINGS.find(([, each]) => fits(each, tops)) ?? [];
  const [only = ''] = tops;
  // Unpacking and packing again wraps a download in a folder.
  if (
    !platform &&
    tops.length === 1 &&
    only.endsWith('/') &&
    entries.some(({ name }) => name !== only)
  ) {
    return rollOf(entries.map((entry) => ({ ...entry, name: entry.name.slice(only.length) })));
  }

  const groups = new Map<string, { label: Label; entry: Entry }[]>();
  const strays: Entry[] = [];
  for (const entry of entries) {
    const known = reading?.(entry.name, tops);
    const label = known ?? plainLabel(entry.name);
    if (!label) strays.push(entry);
    const key = known ? `${known.id || known.student}` : `/${topOf(entry.name)}`;
    if (label) (groups.get(key) ?? groups.set(key, []).get(key))?.push({ label, entry });
  }
  const students = [...groups.values()].map((group) => studentOf(group, platform));
  const byName = (one: Student, other: Student): number =>
    one.student.localeCompare(other.student, 'en', { numeric: true }) ||
    one.id.localeCompare(other.id, 'en');
  return { platform, students: students.sort(byName), strays };
}

/** Most names must fit, and one id must not be several people's: `hw1_2024_7_ann.c` is no Canvas name. */
function fits(reading: Reading, tops: readonly string[]): boolean {
  const labels = tops.flatMap((top) => reading(top, tops) ?? []);
  const count = (keyOf: (label: Label) => string): number => new Set(labels.map(keyOf)).size;
  const people = count(({ student, id }) => `${student}/${id}`);
  const isOneName =
    reading === canvas &&
    count(({ student }) => student) === 1 &&
    (people > 1 || labels.length > 12);
  return (
    2 * labels.length > tops.length &&
    (reading !== canvas || people === count(({ id }) => id)) &&
    !isOneName
  );
}

function plainLabel(path: string): Label | undefined {
  const top = topOf(path);
  if (top.endsWith('/')) return { student: top.slice(0, -1), id: '', name: path.slice(top.length) };
  const ending = [SOURCE_NAME, ZIP_NAME, OTHER_ARCHIVE].find((pattern) => pattern.test(top));
  return ending && { student: top.replace(ending, ''), id: '', name: top };
}

function studentOf(
  group: readonly { label: Label; entry: Entry }[],
  platform: Platform | undefined,
): Student {
  const attempts = [...new Set(group.map(({ label }) => label.attempt))].sort();
  const last = group.filter(({ label }) => label.attempt === attempts.at(-1));
  // Canvas numbers a file that is uploaded again. Files that differ only in that number chose it.
  const unnumbered = (name: string): string =>
    platform === 'Canvas' ? name.replace(/(-\d+)+(?=\.[^.]+$)/, '') : name;
  const restored = (name: string): string =>
    platform !== 'Canvas' ||
    last.some(({ label }) => label.name !== name && unnumbered(label.name) === unnumbered(name))
      ? name
      : unnumbered(name);
  const { student, id } = (last[0] as { label: Label }).label;
  return {
    student,
    id,
    isLate: last.some(({ label }) => label.isLate),
    attempts: attempts.length,
    entries: last
      .filter(({ label }) => label.name !== '')
      .map(({ label, entry }) => ({ ...entry, name: restored(label.name) })),
  };
}
