// `record/class.json`, which docs/marked-folder.md describes.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { attempt } from '../../common/attempt.ts';
import type { OptionValues } from '../../common/options.ts';
import { UserError } from '../../common/user-error.ts';
import type { Course } from '../../games/kit/course.ts';
import type { Platform } from '../../submissions/platforms/layout.ts';
import type { Student } from '../mark.ts';
import type { Result } from '../result.ts';
import type { Scheme } from '../scheme.ts';

export const RECORD = 'record/class.json';
export const FORMAT_VERSION = 2;

export interface ClassRecord {
  readonly version: typeof FORMAT_VERSION;
  readonly game?: string;
  readonly platform?: Platform;
  /** Whether its students are COMMANDs, which have no sources to keep. */
  readonly ofCommands?: boolean;
  readonly course?: Course;
  /** The options that a mended copy is judged under. */
  readonly options?: OptionValues;
  readonly scheme?: Scheme;
  /** The checksum of all that bears on a result, apart from the hand-in. */
  readonly settings?: string;
  /** Whether any run has marked all of its students. */
  readonly hasBeenWhole: boolean;
  readonly students: readonly Enrolled[];
  /** By a decision's checksum, the hand-in that it was made on. */
  readonly decidedOn: Readonly<Record<string, string>>;
  /** By file, the checksums that show it to be as we wrote it. */
  readonly outputs: Readonly<Record<string, readonly string[]>>;
  readonly gradebook?: Ledger;
  /** Hand-ins of other years, which are only compared with. */
  readonly earlier?: readonly Earlier[];
  /** The pairs that look alike, the most alike first, with any that were dismissed. */
  readonly similar?: readonly Similar[];
}

export interface Earlier
  extends Pick<Enrolled, 'key' | 'name' | 'id'>,
    Pick<Received, 'checksum' | 'from'> {}

export interface Similar {
  readonly score: number;
  /** The first is of this class. */
  readonly sides: readonly [Side, Side];
}

export interface Side {
  readonly key: string;
  /** What it shares with the other. */
  readonly passages: readonly (readonly [file: string, first: number, last: number])[];
}

export interface Enrolled extends Student {
  /** What makes a later hand-in this student's. */
  readonly key: string;
  readonly alias?: string;
  /** The file under `reports/`. */
  readonly report: string;
  /** The last one counts. */
  readonly handIns: readonly Received[];
  /** In place of a hand-in, for a student of version 1. */
  readonly carried?: Result;
  /** As it was last published. */
  readonly mark?: number;
}

export interface Received {
  /** Its folder under `record/sources/`. */
  readonly checksum: string;
  /** The name of the download. */
  readonly from: string;
  readonly attempt?: string;
}

/** Which cells of the gradebook are ours, and which the teacher's. */
export interface Ledger {
  /** The file under `record/sheets/`, and the title of its column. */
  readonly sheet?: { readonly file: string; readonly title: string };
  /** By a cell's key: its column and its student's id. */
  readonly cells: Readonly<Record<string, CellHistory>>;
  /** Version 1 left a `gradebook.csv`, but not which of its columns it filled. */
  readonly inherited?: {
    readonly file: string;
    readonly marks: Readonly<Record<string, readonly [mark: number, outOf: number]>>;
  };
}

export interface CellHistory {
  /** Our values that may have been uploaded, the oldest first. */
  readonly written: readonly string[];
  /** What `gradebook.csv` last had. */
  readonly shown: string;
  /** What the teacher typed into `gradebook.csv`, and in place of what. */
  readonly typed?: { readonly value: string; readonly over: string };
}

export const EMPTY_RECORD: ClassRecord = {
  version: FORMAT_VERSION,
  hasBeenWhole: false,
  students: [],
  decidedOn: {},
  outputs: {},
};

export function readRecord(folder: string): ClassRecord | undefined {
  const path = join(folder, RECORD);
  if (!existsSync(path)) return undefined;
  const record: ClassRecord = attempt(`read ${path}`, () => JSON.parse(readFileSync(path, 'utf8')));
  if (record?.version > FORMAT_VERSION)
    throw new UserError(`${folder} was made by a later hunter: upgrade, or give another --out`);
  const isName = (name: unknown): boolean => /^[^./][^/]*$/.test(`${name}`);
  // The folder may have come from a colleague, and its names become paths.
  const isSound =
    record?.version === FORMAT_VERSION &&
    Array.isArray(record.students) &&
    record.students.every(
      ({ report, handIns }: Enrolled) =>
        isName(report) && handIns?.every(({ checksum }) => isName(checksum)),
    ) &&
    (record.earlier ?? []).every(({ checksum }) => isName(checksum)) &&
    [record.gradebook?.sheet?.file, record.gradebook?.inherited?.file].every(isName) &&
    Object.keys(record.outputs ?? { '': [] }).every((name) => OWN_NAME.test(name));
  if (!isSound) throw new UserError(`${path} is damaged: put back a copy, or give another --out`);
  return record;
}

export const OWN_NAME =
  /^((marks|similar)\.csv|index\.html|feedback\.zip|gradebook\.csv|reports\/[^/]+\.report\.txt)$/;

export function handInOf({ handIns }: Enrolled): string {
  return handIns.at(-1)?.checksum ?? '';
}
