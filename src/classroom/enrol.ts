// How a download joins the class that a folder already has.
import { basename, isAbsolute, relative, resolve, sep } from 'node:path';
import { digestOf } from '../common/digest.ts';
import { FileNames, REPORT_ENDING, stemOf } from '../common/file-names.ts';
import { isGarbled, mayBeOnePerson } from '../common/names.ts';
import { folded, quoted } from '../common/text.ts';
import { UserError } from '../common/user-error.ts';
import { byName, type Download } from '../submissions/download.ts';
import type { Submission } from '../submissions/submission.ts';
import type { ClassRecord, Enrolled, Received } from './record.ts';

export interface Seat {
  readonly student: Enrolled;
  /** If the student is in this download. */
  readonly submission?: Submission;
}

/** Everyone, old and new, in order. `aliases` are the sheet's names by id. */
export function seatsOf(
  record: ClassRecord,
  { platform, submissions }: Download,
  aliases: ReadonlyMap<string, string>,
): Seat[] {
  const seats = new Map<string, Seat>(record.students.map((student) => [student.key, { student }]));
  const reports = new FileNames(record.students.map(({ report }) => report));
  const takenNames = new Set(
    [...record.students, ...submissions.filter(({ id }) => id)].map(({ name }) => folded(name)),
  );

  for (const submission of submissions) {
    const identity = identityOf(submission);
    // `ann.c` and `ann.zip` may be two people.
    const key = firstFree(identity.key, (each) => seats.get(each)?.submission !== undefined);
    const { id } = submission;
    const known = seats.get(key)?.student;
    if (known && id && platform === 'Moodle' && !mayBeOnePerson(known.name, identity.name)) {
      const whose = `the id ${id} is ${quoted(identity.name)} in the download, and ${quoted(known.name)} in the folder`;
      throw new UserError(`${whose}: another assignment needs another --out`);
    }
    const name = id
      ? ([aliases.get(id), known?.name].find((each) => each && isGarbled(identity.name, each)) ??
        identity.name)
      : (known?.name ?? firstFree(identity.name, (each) => takenNames.has(folded(each))));
    takenNames.add(folded(name));
    const report = known?.report ?? reports.take(reportStemOf(name, id), REPORT_ENDING);
    const student = { words: identity.words, handIns: [], ...known, key, name, id, report };
    seats.set(key, { student, submission: { ...submission, words: identity.words } });
  }
  return [...seats.values()]
    .map(({ student, submission }) => ({
      student: { ...student, alias: aliases.get(student.id ?? '') ?? student.alias },
      submission,
    }))
    .sort((one, other) => byName(one.student, other.student));
}

export function reportStemOf(name: string, id: string | undefined): string {
  return stemOf(id && id !== name ? `${name}_${id}` : name);
}

function firstFree(text: string, isTaken: (text: string) => boolean): string {
  let free = text;
  for (let copy = 2; isTaken(free); copy++) free = `${text} (${copy})`;
  return free;
}

/** A name and words that hold no path of the teacher's machine. */
export function identityOf({
  name,
  id,
  words,
  isPath,
}: Pick<Submission, 'name' | 'id' | 'words' | 'isPath'>): Pick<Enrolled, 'key' | 'name' | 'words'> {
  if (id) return { key: `id ${id}`, name, words };
  if (words[0] === '--') {
    const short = words.map((word) => (isAbsolute(word) ? basename(word) : word));
    return { key: `command ${digestOf(name)}`, name: short.slice(1).join(' '), words: short };
  }
  const near = isPath ? relative('.', name) || '.' : name;
  if (!isPath || !near.startsWith('..'))
    return { key: `name ${near.normalize()}`, name: near, words: isPath ? [near] : words };
  const tail = resolve(name).split(sep).slice(-2).join('/');
  const key = `path ${digestOf(isAbsolute(name) ? resolve(name) : near)}`;
  return { key, name: tail, words: [basename(tail)] };
}

/** An old download must not undo a later hand-in, whatever it is called. */
function isSuperseded(incoming: Received, { handIns }: Enrolled): boolean {
  const current = handIns.at(-1);
  if (!current || current.checksum === incoming.checksum) return false;
  if (incoming.attempt && current.attempt) return incoming.attempt < current.attempt;
  return handIns.some(({ checksum }) => checksum === incoming.checksum);
}

/** The student with this hand-in, unless the folder has a later one. */
export function withHandIn(
  student: Enrolled,
  { attempt, notes, words }: Submission,
  { checksum, from }: Received,
): Enrolled | undefined {
  const received = { checksum, from, attempt };
  if (isSuperseded(received, student)) return undefined;
  const last = student.handIns.at(-1);
  const isKnown = last?.checksum === checksum && (!attempt || attempt <= (last.attempt ?? ''));
  if (isKnown) return { ...student, notes: attempt === last.attempt ? notes : student.notes };
  return { ...student, notes, words, handIns: [...student.handIns, received], carried: undefined };
}
