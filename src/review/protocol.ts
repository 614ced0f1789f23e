// What the page and the server say to each other.

import * as v from 'valibot';
import type { Based } from '../classroom/markbook.ts';
import { BASIS, ENTRY } from '../classroom/teacher.ts';
import { MAX_SEED } from '../games/kit/random.ts';
import type { Decision } from '../marking/decision.ts';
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
  readonly key: string;
  readonly decisions: readonly (Decision & Based)[];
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
