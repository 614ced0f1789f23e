import { setFlagsFromString } from 'node:v8';

/** V8 counts on spare cores for its helper threads, but grading fills every core with runs. */
export function tuneEngine(isByRules: boolean, submissionCount: number): void {
  setFlagsFromString('--no-parallel-scavenge');
  // Reading grids repays a light optimiser. Comparing transcripts repays none.
  setFlagsFromString(isByRules ? '--no-turbo-inlining' : '--no-opt');
  // Little is kept, yet over a class V8 would grow its young heap by 30 MB.
  if (!isByRules && submissionCount > 1) setFlagsFromString('--semi-space-growth-factor=1');
}
