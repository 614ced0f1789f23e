// `record/sources/`: each hand-in's sources, in a folder that is named by their checksum.

import { existsSync, readFileSync } from 'node:fs';
import { join, win32 } from 'node:path';
import { attempt } from '../common/attempt.ts';
import { digestOf } from '../common/digest.ts';
import { FileNames, stemOf } from '../common/file-names.ts';
import { UserError } from '../common/user-error.ts';
import { asJson, writeWhole } from '../common/whole-file.ts';
import { sourceFilesOf } from '../submissions/source-files.ts';
import {
  type HandedFile,
  type HandIn,
  NotOneStudent,
  type Openable,
  UnusableHandIn,
} from '../submissions/submission.ts';

const LIST = 'hand-in.json';

interface Listing extends Pick<Openable, 'isOneStudent' | 'isPath'> {
  readonly files: readonly Listed[];
  /** The headers from beside a lone source. */
  readonly beside?: readonly Listed[];
  readonly skipped: readonly string[];
  readonly troubles?: readonly string[];
  /** Why it could not be opened. */
  readonly refusal?: string;
  readonly isAClass?: boolean;
}

/** Only what a program is built from has a copy. */
interface Listed {
  readonly name: string;
  readonly copy?: { readonly file: string; readonly checksum: string };
}

export interface Kept {
  readonly checksum: string;
  /** Where it lay, which is never stored. */
  readonly home?: string;
}

const placeOf = (folder: string, checksum: string): string =>
  join(folder, 'record/sources', checksum);

export async function keepHandIn(folder: string, submission: Openable): Promise<Kept> {
  const copies = new Map<string, Uint8Array>();
  const { isOneStudent, isPath } = submission;
  let [listing, home]: [Listing, string?] = [{ files: [], skipped: [] }];
  try {
    const handIn = await submission.open();
    [listing, home] = [listingOf(handIn, copies), handIn.home];
  } catch (error) {
    if (error instanceof UserError) throw error;
    const { message } = error as Error;
    const refusal = error instanceof UnusableHandIn ? message : `It cannot be read: ${message}.`;
    listing = { ...listing, refusal, isAClass: error instanceof NotOneStudent };
  }
  const list = Buffer.from(asJson({ ...listing, isOneStudent, isPath }));
  const checksum = digestOf(list);
  for (const [file, bytes] of [...copies, [LIST, list] as const]) {
    const path = join(placeOf(folder, checksum), file);
    if (!existsSync(path) || !readFileSync(path).equals(bytes)) writeWhole(path, bytes);
  }
  return { checksum, home };
}

function listingOf(handIn: HandIn, copies: Map<string, Uint8Array>): Listing {
  const used = new Set([...sourceFilesOf(handIn).values()].map(({ handed }) => handed));
  const names = new FileNames([LIST]);
  const listed = (handed: HandedFile): Listed => {
    if (!used.has(handed)) return { name: handed.name };
    const [file, bytes] = [names.take(stemOf(handed.name)), handed.read()];
    copies.set(file, bytes);
    return { name: handed.name, copy: { file, checksum: digestOf(bytes) } };
  };
  const files = handIn.files.toSorted((one, other) => (one.name < other.name ? -1 : 1));
  const own = new Set(files);
  return {
    files: files.map(listed),
    beside: handIn.beside && [...used].filter((handed) => !own.has(handed)).map(listed),
    skipped: handIn.skipped.toSorted(),
    troubles: handIn.troubles,
  };
}

/** The hand-in as it was received. */
export function keptHandIn(folder: string, { checksum, home }: Kept): Openable {
  const read = (file: string, expected: string): Buffer => {
    const path = join(placeOf(folder, checksum), win32.basename(file));
    return attempt(`read ${path}, so give its download again`, () => {
      const bytes = readFileSync(path);
      if (digestOf(bytes) !== expected) throw new Error('it was changed');
      return bytes;
    });
  };
  const listing: Listing = JSON.parse(read(LIST, checksum).toString());
  const handed = ({ name, copy }: Listed): HandedFile => {
    const bytes = copy ? read(copy.file, copy.checksum) : Buffer.alloc(0);
    return { name, size: bytes.length, read: () => bytes };
  };
  const { files, beside, skipped, troubles, refusal, isAClass, isOneStudent, isPath } = listing;
  const open = async (): Promise<HandIn> => {
    if (refusal) throw new (isAClass ? NotOneStudent : UnusableHandIn)(refusal);
    const headers = beside?.map(handed);
    return {
      files: files.map(handed),
      beside: headers && (() => headers),
      skipped,
      troubles,
      home,
    };
  };
  return { open, isOneStudent, isPath };
}
