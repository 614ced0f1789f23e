import pLimit from 'p-limit';
import type { Program } from '../execution/program.ts';
import { NotMarkedHere } from '../execution/program.ts';

const MOST_SECONDS = 300;
const MOST_FULL_RUNS = 30;
/** More would only queue up, and each would still run after one had met the clock. */
const AT_ONCE = 16;

/** Bounds the time of all of one program's runs. A busy machine can bring that on, so it is never a mark. */
export function withinTotalTime(program: Program): Program {
  const inSlot = pLimit(AT_ONCE);
  let [spent, limit] = [0, MOST_SECONDS];
  let failure: unknown;
  return (trial) =>
    inSlot(async () => {
      limit = Math.max(limit, MOST_FULL_RUNS * trial.seconds);
      if (spent > limit)
        failure ??= new NotMarkedHere(`Its runs took more than ${limit} seconds in all.`);
      if (failure) throw failure;
      const run = await program(trial).catch((error: unknown) => {
        failure = error;
        throw error;
      });
      spent += run.seconds ?? 0;
      return run;
    });
}
