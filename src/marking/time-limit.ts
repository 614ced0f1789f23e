import type { Program } from '../execution/program.ts';

const MOST_SECONDS = 300;
const MOST_FULL_RUNS = 30;

export class TookTooLong extends Error {}

/** Bounds the time of all of one program's runs. A busy machine can bring that on, so it is never a mark. */
export function withinTotalTime(program: Program): Program {
  let [spent, limit] = [0, MOST_SECONDS];
  return async (trial) => {
    limit = Math.max(limit, MOST_FULL_RUNS * trial.seconds);
    if (spent > limit) throw new TookTooLong(`Its runs took more than ${limit} seconds in all.`);
    const run = await program(trial);
    spent += run.seconds ?? 0;
    return run;
  };
}
