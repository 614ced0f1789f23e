// What the page and the server say to each other.
import * as v from 'valibot';
import { MAX_SEED } from '../games/kit/random.ts';
import type { Decision } from '../marking/decisions/decision.ts';
import type { Marked } from '../marking/mark.ts';
import type { ClassHead, ReportView, Summary } from '../reports/class/view.ts';

const MOST_LETTERS = 5000;
const MOST_ENTRIES = 5000;

const ENTRY = v.object({
  rule: v.string(),
  points: v.optional(v.number()),
  comment: v.pipe(
    v.string(),
    v.maxLength(MOST_LETTERS, `a comment may have ${MOST_LETTERS} characters`),
  ),
});

/** A student's decisions on one topic, as the page saw them and as they are to be. */
export const CHANGE = v.object({ topic: v.string(), was: v.array(ENTRY), now: v.array(ENTRY) });
export type Change = v.InferOutput<typeof CHANGE>;

export const MEND = v.object({ files: v.record(v.string(), v.string()) });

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
  /** Why `decisions.csv` cannot be read, or the outputs cannot be written. */
  readonly trouble?: string;
}

export interface Detail extends Pick<Marked, 'versions'> {
  readonly report: ReportView;
  readonly decisions: readonly Decision[];
  /** The file that holds the `main` that counts. */
  readonly main: string;
}

export interface SourceFile {
  readonly name: string;
  readonly text: string;
  readonly mended?: string;
}

export interface Finish {
  readonly platform?: string;
  readonly downloads: readonly string[];
  readonly remarks: readonly string[];
}
