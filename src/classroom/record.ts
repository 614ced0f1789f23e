// `record/class.json`, which docs/marked-folder.md describes.

import * as v from 'valibot';
import { LENIENCY_NAMES } from '../judging/transcript/compare.ts';
import type { MarkingPlan } from '../marking/plan.ts';
import type { Scheme } from '../marking/scheme.ts';
import { RESULT } from './results.ts';
import { FILE_NAME } from './stored.ts';

export const RECORD = 'record/class.json';
export const FORMAT_VERSION = 3;
export const RECORD_REMEDY =
  'put back a copy, or mark the downloads into a new --out and copy decisions.csv there';
export const OUTPUT_NAME =
  /^((marks|similar|gradebook)\.csv|index\.html|feedback\.zip|reports\/[^/\\:]+\.report\.txt)$/;

const TEXT = v.optional(v.string());
const TEXTS = v.pipe(v.array(v.string()), v.readonly());
const WAY = v.picklist(['rules', 'cases']);
const UNDECIDED = v.optional(v.picklist(['give', 'withhold']));

export const COURSE_SHAPE = v.object({
  numbers: v.record(v.string(), v.string()),
  wording: v.record(v.string(), v.string()),
  marks: v.record(v.string(), v.number()),
  criteria: v.record(v.string(), v.object({ points: v.number(), meaning: TEXT })),
  restrictions: v.record(v.string(), v.number()),
  starter: v.string(),
  title: TEXT,
  handout: TEXT,
});

const LENIENCIES = v.array(v.picklist(LENIENCY_NAMES));
const SECONDS = v.pipe(v.number(), v.gtValue(0));

const OWN = v.object({
  rules: v.array(
    v.object({
      name: v.string(),
      points: v.number(),
      asks: v.string(),
      details: TEXT,
      tells: TEXTS,
      share: v.boolean(),
    }),
  ),
  cases: v.array(
    v.object({
      rule: v.string(),
      name: v.string(),
      isHidden: v.boolean(),
      isExact: v.boolean(),
      input: v.string(),
      args: TEXTS,
      due: TEXTS,
    }),
  ),
  hiddenCount: v.number(),
  ignore: LENIENCIES,
  seconds: SECONDS,
  solution: v.record(v.string(), v.string()),
});

const PLAN: v.GenericSchema<unknown, MarkingPlan> = v.object({
  game: v.string(),
  own: v.optional(OWN),
  course: COURSE_SHAPE,
  courseName: TEXT,
  by: WAY,
  cases: v.optional(v.object({ name: v.string(), folder: FILE_NAME })),
  only: TEXT,
  ignore: LENIENCIES,
  seconds: SECONDS,
  undecided: UNDECIDED,
  compiler: v.optional(v.picklist(['system', 'embedded'])),
  toolchain: TEXT,
});

export const SCHEME: v.GenericSchema<unknown, Scheme> = v.object({
  by: WAY,
  columns: v.pipe(v.array(v.looseObject({ name: v.string(), points: v.number() })), v.nonEmpty()),
  idle: v.optional(TEXTS),
  undecided: UNDECIDED,
  showsAll: v.boolean(),
  commandWords: TEXTS,
});

const RECEIVED = v.object({
  /** Its folder under `record/sources/`. */
  checksum: FILE_NAME,
  /** The name of the download. */
  from: v.string(),
  attempt: TEXT,
});

export const ENROLLED = v.object({
  /** What makes a later hand-in this student's. */
  key: v.string(),
  name: v.string(),
  id: TEXT,
  /** The name on the gradebook's sheet. */
  alias: TEXT,
  /** The sheet's words on a late hand-in. */
  lateness: TEXT,
  notes: v.optional(TEXTS),
  words: TEXTS,
  /** The file under `reports/`. */
  report: FILE_NAME,
  /** The last one counts. */
  handIns: v.array(RECEIVED),
  /** In place of a hand-in, for a student of version 1. */
  carried: v.optional(RESULT),
  /** Why the hand-in is not compared with the others. */
  uncompared: TEXT,
  /** What the outputs have, and so what a new decision is about. */
  shown: v.optional(
    v.object({ handIn: v.string(), mark: v.optional(v.number()), isJudged: v.boolean() }),
  ),
});

const SIDE = v.object({
  key: v.string(),
  /** What it shares with the other: a file, and the first and last line. */
  passages: v.array(v.tuple([v.string(), v.number(), v.number()])),
});

export const CLASS_RECORD = v.object({
  version: v.literal(FORMAT_VERSION),
  /** Its own cases lie under `record/cases/`. */
  plan: v.optional(PLAN),
  /** The options whose files an earlier hunter did not keep. */
  lacks: v.optional(TEXTS),
  platform: v.optional(v.picklist(['Moodle', 'Canvas', 'Blackboard', 'Brightspace'])),
  /** The file under `record/sheets/`, and the title of its column. */
  sheet: v.optional(v.object({ file: FILE_NAME, title: v.string() })),
  /** If this is one marker's part of a class. */
  share: v.optional(v.object({ id: v.string(), marker: v.string() })),
  students: v.array(ENROLLED),
  /** Hand-ins of other years, which are only compared with. */
  earlier: v.optional(
    v.array(v.object({ ...v.pick(ENROLLED, ['key', 'name', 'id']).entries, ...RECEIVED.entries })),
  ),
  /** The pairs that look alike, the most alike first. The first side is of this class. */
  similar: v.optional(v.array(v.object({ score: v.number(), sides: v.tuple([SIDE, SIDE]) }))),
  /** What the outputs were last made by. `settings` names the results. */
  marked: v.optional(v.object({ scheme: SCHEME, settings: v.string() })),
  /** Whether a run has begun since, and not ended. */
  isPending: v.optional(v.boolean()),
  /** By file, the checksums that show it to be as we wrote it. */
  outputs: v.record(v.pipe(v.string(), v.regex(OUTPUT_NAME)), TEXTS),
});

export type ClassRecord = v.InferOutput<typeof CLASS_RECORD>;
export type Enrolled = v.InferOutput<typeof ENROLLED>;
export type Received = v.InferOutput<typeof RECEIVED>;
export type Side = v.InferOutput<typeof SIDE>;
export type Earlier = NonNullable<ClassRecord['earlier']>[number];
export type Similar = NonNullable<ClassRecord['similar']>[number];

export const EMPTY_RECORD: ClassRecord = { version: FORMAT_VERSION, students: [], outputs: {} };

export function handInOf({ handIns }: Pick<Enrolled, 'handIns'>): string {
  return handIns.at(-1)?.checksum ?? '';
}
