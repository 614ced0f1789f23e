import { statSync } from 'node:fs';
import { attempt, UserError } from '../common/user-error.ts';
import { entriesUnder, onDisk } from './disk.ts';
import { type Entry, ZIP_NAME } from './entry.ts';
import { type Platform, RECEIPT, rollOf, type Student } from './layouts.ts';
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

export async function openDownload(path: string, confines: boolean): Promise<Download> {
  try {
    let entries = await entriesAt(path, confines);
    // Somebody has zipped the download once more.
    const files = entries.filter(({ name }) => !name.endsWith('/'));
    const [only] = files;
    if (
      only &&
      files.length === 1 &&
      ZIP_NAME.test(only.name) &&
      !rollOf(entries).platform &&
      only.size < 1024 * SMALL
    ) {
      const inner = await zipEntries(only.name, { bytes: await only.read() }, MOST_ENTRIES);
      if (rollOf(inner).platform) entries = inner;
    }
    if (entries.length > MOST_ENTRIES)
      throw new UserError(`${path} holds more than ${MOST_ENTRIES} files`);

    const { platform, students, strays } = rollOf(entries);
    if (students.length === 0)
      throw new UserError(`${path} holds no student's source, folder or zip`);
    const headers = await headersAmong(strays);
    const submissions = [];
    for (const student of students) submissions.push(await submissionOf(student, headers));
    return {
      platform,
      submissions,
      strays: strays
        .map(({ name }) => name)
        .filter((name) => !headers.some((header) => header.name === name)),
    };
  } catch (error) {
    if (error instanceof UnusableHandIn)
      throw new UserError(`cannot read the download: ${error.message}`);
    throw error;
  }
}

function entriesAt(path: string, confines: boolean): Promise<Entry[]> | Entry[] {
  return attempt(`read the download ${path}`, () => {
    const place = onDisk(path);
    // A link could lead to another student's file.
    return statSync(place).isDirectory()
      ? entriesUnder(place, () => !confines, MOST_ENTRIES)
      : zipEntries(path, { path: place }, MOST_ENTRIES);
  });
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
  { student, id, isLate, attempts, entries }: Student,
  headers: readonly HandedFile[],
): Promise<Submission> {
  const receipt = entries.find(({ name, size }) => name === RECEIPT && size < SMALL);
  const told = await receipt?.read().catch(() => undefined);
  const own = entries.filter(({ name }) => name !== RECEIPT);
  const [first] = own;
  const isOneFile =
    first &&
    own.length === 1 &&
    !first.name.includes('/') &&
    (SOURCE_NAME.test(first.name) || ZIP_NAME.test(first.name));
  return {
    name:
      /^\ufeff?[^:\n]+: *(.+?) *\([^)\n]*\)\s*$/m.exec(
        told?.toString().split('\n')[0] ?? '',
      )?.[1] ?? student,
    id,
    notes: [...(isLate ? ['late'] : []), ...(attempts > 1 ? [`last of ${attempts} attempts`] : [])],
    // As the student would type it, in the folder that holds the files.
    words: [isOneFile ? first.name.replace(/^-/, './-') : '.'],
    open: async () => ({
      ...(await unpack(own)),
      ...(isOneFile && headers.length > 0 && SOURCE_NAME.test(first.name)
        ? { beside: () => headers }
        : {}),
    }),
  };
}
