// `record/teacher.json`: what is known of the teacher's work beyond the lines of `decisions.csv`.

import * as v from 'valibot';
import type { Percentage } from '../marking/decision.ts';
import { DECISION_KINDS, isPercentage } from '../marking/decision.ts';

export const TEACHER = 'record/teacher.json';
export const TEACHER_REMEDY =
  'put back a copy. If you delete it instead, decisions.csv still counts, but second looks, dismissed pairs and what you typed into gradebook.csv are forgotten';

export const ENTRY = v.object({
  rule: v.string(),
  points: v.optional(
    v.union([v.number(), v.picklist(['held', 'broken']), v.custom<Percentage>(isPercentage)]),
  ),
  comment: v.string(),
});

/** What the teacher had in view on making a decision. */
export const BASIS = v.object({
  handIn: v.string(),
  /** What the rule was worth. */
  outOf: v.optional(v.number()),
  isOnJudged: v.optional(v.boolean()),
  marker: v.optional(v.string()),
  side: v.optional(v.string()),
});

const MEMO = v.object({
  /** The student's. */
  key: v.string(),
  kind: v.picklist(DECISION_KINDS),
  ...ENTRY.entries,
  basis: BASIS,
});

export const CELL_HISTORY = v.object({
  /** Our values that may have been uploaded, the oldest first. */
  written: v.array(v.string()),
  /** What `gradebook.csv` last had. */
  shown: v.string(),
  /** What the teacher typed into `gradebook.csv`, and in place of what. */
  typed: v.optional(v.object({ value: v.string(), over: v.string() })),
});

export const TEACHER_WORK = v.object({
  /** One for each line of `decisions.csv`, as it was last read. */
  decisions: v.array(MEMO),
  /** The pairs that were looked at and set aside, each by its two hand-ins. */
  dismissed: v.array(v.string()),
  /** Which cells of the gradebook are ours, by their column and their student's id. */
  cells: v.record(v.string(), CELL_HISTORY),
  /** How often the decisions have changed, which tells a share's old copy from its new one. */
  edits: v.optional(v.number()),
  /** By id, each share as it was when it was handed out or last merged. */
  shares: v.optional(
    v.record(v.string(), v.object({ edits: v.number(), decisions: v.array(MEMO) })),
  ),
});

export type TeacherWork = v.InferOutput<typeof TEACHER_WORK>;
export type Memo = v.InferOutput<typeof MEMO>;
export type Basis = v.InferOutput<typeof BASIS>;
export type CellHistory = v.InferOutput<typeof CELL_HISTORY>;

export const NO_WORK: TeacherWork = { decisions: [], dismissed: [], cells: {} };
