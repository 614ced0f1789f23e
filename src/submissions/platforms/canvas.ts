import { knownEndOf, type Label, type Layout } from './layout.ts';

/** `FILEID_name`. A text entry has no FILEID. */
const FILE = '(?:\\d+_([^/]+)|((?:text|link)\\.html))$';
const ANONYMOUS = new RegExp(`^(LATE_)?anon_([A-Za-z0-9]+)_${FILE}`, 's');
/** What follows `lastfirst`, or a group's name. */
const UPLOAD = new RegExp(`(?=_(LATE_|late_)?(\\d+)_${FILE})`, 'gs');
const QUIZ = /^([^/A-Z ]*?)(\d+)_question_\d+_\d+_([^/]+)$/s;
/** A shorter number is more likely the end of a group's name, as in `team_7`. */
const FEWEST_ID_DIGITS = 3;
const MOST_FILES_OF_ONE = 12;

export const CANVAS: Layout = {
  platform: 'Canvas',
  readingOf: (_tops, ids) => (path) => anonymous(path) ?? quiz(path, ids) ?? upload(path, ids),
  // One id is one person: `hw1_2024_7_ann.c` is no Canvas name.
  isPlausible(labels) {
    const count = (keyOf: (label: Label) => string): number => new Set(labels.map(keyOf)).size;
    const people = count(({ student, id }) => `${student}/${id}`);
    const isOneName =
      count(({ student }) => student) === 1 && (people > 1 || labels.length > MOST_FILES_OF_ONE);
    return people === count(({ id }) => id) && !isOneName;
  },
};

function anonymous(path: string): Label | undefined {
  const [, late, id, ...name] = ANONYMOUS.exec(path) ?? [];
  return id ? { student: `anon ${id}`, id, name: name.join(''), isLate: !!late } : undefined;
}

function quiz(path: string, ids: ReadonlySet<string>): Label | undefined {
  const [, front = '', digits, name = ''] = QUIZ.exec(path) ?? [];
  if (!digits) return undefined;
  const id = knownEndOf(digits, /\d/g, ids) ?? digits;
  return { student: (front + digits).slice(0, -id.length), id, name };
}

function upload(path: string, ids: ReadonlySet<string>): Label | undefined {
  const readings = [...path.matchAll(UPLOAD)]
    .map(({ index, 1: late, 2: id = '', 3: file, 4: entry = '' }) => ({
      ...{ student: path.slice(0, index), id },
      ...{ name: file ?? entry, isLate: !!late },
    }))
    .filter(({ student }) => !/[/A-Z ]/.test(student));
  const known = readings.filter(({ id }) => ids.has(id));
  const likely = known.length > 0 ? known : readings;
  return likely.find(({ id }) => id.length >= FEWEST_ID_DIGITS) ?? likely[0];
}
