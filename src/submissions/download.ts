import { statSync } from 'node:fs';
import { relative } from 'node:path';
import { attempt } from '../common/attempt.ts';
import { UserError } from '../common/user-error.ts';
import { entriesUnder, onDisk } from './disk.ts';
import { type Entry, withoutMarkedFolders, ZIP_NAME } from './entry.ts';
import { personIn, RECEIPT } from './platforms/blackboard.ts';
import type { Platform } from './platforms/layout.ts';
import { type Roll, rollOf, type Student } from './roll.ts';
import { SOURCE_NAME } from './source-files.ts';
import { type HandedFile, type Submission, UnusableHandIn } from './submission.ts';
import { unpack } from './unpack.ts';
import { zipEntries } from './zip.ts';

const MOST_ENTRIES = 500_000;
const SMALL = 2 ** 20;

export interface Download {
  readonly platform: Platform | undefined;
  readonly submissions: readonly Submission[];
  /** Files that are nobody's. */
  readonly strays: readonly string[];
}

export interface Circumstances {
  readonly confines: boolean;
  /** The ids on a sheet, and the students of an earlier run. */
  readonly known: ReadonlySet<string>;
  /** The folders that this run writes into. */
  readonly outputs: readonly string[];
}

export async function openDownload(path: string, circumstances: Circumstances): Promise<Download> {
  try {
    const { platform, students, strays } = await rollAt(path, circumstances);
    if (students.length === 0)
      throw new UserError(`${path} holds no student's source, folder or zip`);
    const headers = await headersAmong(strays);
    const submissions = [];
    for (const student of students)
      submissions.push(await submissionOf(student, headers, circumstances.known));
    return {
      platform,
      submissions: submissions.sort(byName),
      strays: strays
        .map(({ name }) => name)
        .filter((name) => !headers.some((header) => header.name === name))
        .filter((name) => platform !== 'Brightspace' || name !== 'index.html'),
    };
  } catch (error) {
    if (error instanceof UnusableHandIn)
      throw new UserError(`cannot read the download: ${error.message}`);
    throw error;
  }
}

const COLLATOR = new Intl.Collator('en', { numeric: true });
type Named = Pick<Submission, 'name' | 'id'>;

export function byName(one: Named, other: Named): number {
  return COLLATOR.compare(one.name, other.name) || COLLATOR.compare(one.id ?? '', other.id ?? '');
}

async function rollAt(path: string, { confines, known, outputs }: Circumstances): Promise<Roll> {
  const rollIn = (entries: readonly Entry[]): Roll => {
    if (entries.length > MOST_ENTRIES)
      throw new UserError(`${path} holds more than ${MOST_ENTRIES} files`);
    return rollOf(withoutMarkedFolders(entries), known);
  };
  const ours = outputs.map((output) => `${relative(path, output)}/`);
  const entries = await entriesAt(path, confines);
  const roll = rollIn(entries.filter(({ name }) => !ours.some((each) => name.startsWith(each))));

  // Somebody has zipped the download once more, or it lies alone in a folder.
  const [only, ...more] = roll.students.flatMap((student) => student.entries);
  if (roll.platform || !only || more.length > 0) return roll;
  if (!ZIP_NAME.test(only.name) || only.size > 1024 * SMALL) return roll;
  const bytes = await only.read();
  const inner = rollIn(await zipEntries(only.name, { bytes }, MOST_ENTRIES).catch(() => []));
  return inner.platform ? inner : roll;
}

async function entriesAt(path: string, confines: boolean): Promise<Entry[]> {
  const place = attempt(`read the download ${path}`, () => onDisk(path));
  // A link could lead to another student's file.
  const listed = attempt(`read the download ${path}`, () =>
    statSync(place).isDirectory() ? entriesUnder(place, () => !confines, MOST_ENTRIES) : undefined,
  );
  const entries = listed ?? (await zipEntries(path, { path: place }, MOST_ENTRIES));
  // Reading it fails, with the cause. It is the teacher's to mend, and no student's fault.
  await entries.find(({ packedWith }) => packedWith)?.read();
  return entries;
}

/** In a folder of lone sources, each may include the headers beside it. */
async function headersAmong(strays: readonly Entry[]): Promise<HandedFile[]> {
  const headers: HandedFile[] = [];
  for (const entry of strays.filter(
    ({ name, size, skippedAs }) => /\.h$/i.test(name) && size < SMALL && !skippedAs,
  )) {
    const bytes = await entry.read().catch(() => undefined);
    if (bytes) headers.push({ ...entry, read: () => bytes });
  }
  return headers;
}

async function submissionOf(
  { student, id, isLate, attempt, attempts, entries }: Student,
  headers: readonly HandedFile[],
  known: ReadonlySet<string>,
): Promise<Submission> {
  const receipt = entries.find(({ name, size }) => name === RECEIPT && size < SMALL);
  const { name = student, user } = personIn(`${(await receipt?.read().catch(() => '')) ?? ''}`);
  const own = entries.filter((entry) => entry.name !== RECEIPT);
  const [first] = own;
  const isOneFile =
    first &&
    own.length === 1 &&
    !first.name.includes('/') &&
    (SOURCE_NAME.test(first.name) || ZIP_NAME.test(first.name));
  return {
    name,
    // In a small download, the start of a user's name passes for the end of the title.
    id: user?.endsWith(`_${id}`) && !known.has(id) ? user : id,
    attempt,
    isOneStudent: id !== '',
    notes: [...(isLate ? ['late'] : []), ...(attempts > 1 ? [`last of ${attempts} attempts`] : [])],
    // As the student would type it, in the folder that holds the files.
    words: [isOneFile ? first.name.replace(/^-/, './-') : '.'],
    open: async () => ({
      ...(await unpack(own, { mayBeAClass: id === '' })),
      ...(isOneFile && headers.length > 0 && SOURCE_NAME.test(first.name)
        ? { beside: () => headers }
        : {}),
    }),
  };
}
