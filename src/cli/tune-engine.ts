import { setFlagsFromString } from 'node:v8';
import type { MarkingPlan } from '../marking/plan.ts';

/** V8 counts on spare cores for its helper threads, but grading fills every core with runs. */
export function tuneEngine({ by, compiler }: MarkingPlan, submissionCount: number): void {
  const isByRules = by === 'rules' || compiler === 'embedded';
  setFlagsFromString('--no-parallel-scavenge');
  // Reading grids repays a light optimiser. Comparing transcripts repays none.
  setFlagsFromString(isByRules ? '--no-turbo-inlining' : '--no-opt');
  // Over a class, V8 would grow its young heap by 30 MB for nothing. For one source, it had best do so at once.
  if (!isByRules) setFlagsFromString(`--semi-space-growth-factor=${submissionCount > 1 ? 1 : 16}`);
}
