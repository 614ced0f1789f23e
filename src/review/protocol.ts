// What the page and the server say to each other.

import * as v from 'valibot';
import type { Based } from '../classroom/markbook.ts';
import { BASIS, ENTRY } from '../classroom/teacher.ts';
import { MAX_SEED } from '../games/kit/random.ts';
import type { Decision, Entry } from '../marking/decision.ts';
import type { Marked } from '../marking/mark.ts';
import type { ClassHead, ReportView, Summary } from '../reports/class/view.ts';

const MOST_LETTERS = 5000;
const MOST_ENTRIES = 5000;

const BASED = v.object({
  ...ENTRY.entries,
  comment: v.pipe(
    v.string(),
    v.maxLength(MOST_LETTERS, `a comment may have ${MOST_LETTERS} characters`),
  ),
  basis: v.optional(BASIS),
});

export const CHANGES = v.array(
  v.object({ key: v.string(), topic: v.string(), was: v.array(BASED), now: v.array(BASED) }),
);

/** One decision for several students. */
export const FOR_MANY = v.object({ keys: v.array(v.string()), entry: BASED });

const TEXTS = v.record(v.string(), v.string());

/** What is typed into one form, and not saved. */
const TYPED = v.object({
  points: v.string(),
  comment: v.string(),
  /** A mend's edited files. */
  files: v.optional(TEXTS),
  /** What was saved when the typing began. The save fails if that has changed since. */
  over: v.array(BASED),
  failure: v.optional(v.string()),
});

/** Without `typed`, it is dropped. `time` puts requests in order that cross on their way. */
export const DRAFTS = v.array(
  v.object({ key: v.string(), topic: v.string(), time: v.number(), typed: v.optional(TYPED) }),
);
export type Typed = v.InferOutput<typeof TYPED>;
export type KeptDraft = v.InferOutput<typeof DRAFTS>[number];

export const MEND = v.object({ files: TEXTS });

export const PLAY = v.object({
  seed: v.pipe(
    v.number(),
    v.integer(),
    v.minValue(0),
    v.maxValue(MAX_SEED, `a seed is at most ${MAX_SEED}`),
  ),
  isOwnSeed: v.optional(v.boolean()),
  entries: v.pipe(
    v.array(v.pipe(v.string(), v.regex(/^[^\n\u0100-\uffff]*$/))),
    v.maxLength(MOST_ENTRIES, `a play may have ${MOST_ENTRIES} entries`),
  ),
  known: v.number(),
});

/** What has changed since the revision that the page has. */
export interface Update {
  readonly revision: number;
  readonly head: ClassHead;
  readonly students: readonly (readonly [index: number, Summary])[];
  /** The teacher's earlier comments, the commonest first. */
  readonly comments: readonly string[];
  /** What an edit of `decisions.csv` has taken away. */
  readonly vanished: readonly string[];
  /** Why `decisions.csv` cannot be read, or the outputs cannot be written. */
  readonly trouble?: string;
}

export interface Detail extends Pick<Marked, 'versions'> {
  readonly report: ReportView;
  readonly key: string;
  /** The adjustments for everyone. */
  readonly common: readonly Entry[];
  readonly decisions: readonly (Decision & Based)[];
  /** The file that holds the `main` that counts. */
  readonly main: string;
}

export interface SourceFile {
  readonly name: string;
  readonly text: string;
  readonly mended?: string;
}

/** What the students say in place of one piece of `tells`. */
export interface Phrases {
  readonly rule: string;
  readonly piece: string;
  readonly groups: readonly { readonly phrase: string; readonly keys: readonly string[] }[];
}

export interface Finish {
  readonly isShare: boolean;
  readonly platform?: string;
  readonly downloads: readonly string[];
  readonly remarks: readonly string[];
}
