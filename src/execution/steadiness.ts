import { crc32 } from 'node:zlib';
import pLimit from 'p-limit';
import type { Program, Run, RunRequest } from './program.ts';

const MOST_REPEATED = 64;
const AT_ONCE = 4;

/** A program whose runs are remembered, so that they can be tried on another build of it. */
export interface Watched {
  readonly program: Program;
  /** Whether no run has printed anything. */
  isSilent(): boolean;
  /** Whether `twin` does something else on a run that the program itself repeats. */
  differsFrom(twin: Program): Promise<boolean>;
}

export function watched(program: Program): Watched {
  const seen = new Map<number, { trial: RunRequest; digest: number }>();
  let isSilent = true;
  return {
    program: async (trial) => {
      const run = await program(trial);
      isSilent &&= run.stdout.length === 0;
      // How far a run got before it was stopped is chance.
      if (run.stoppedFor !== 'timeout' && !trial.isJunk) {
        seen.set(
          crc32(trial.input, crc32(`${trial.mode} ${trial.seed} ${trial.mostDraws} ${trial.args}`)),
          {
            trial,
            digest: digestOf(run),
          },
        );
      }
      return run;
    },
    isSilent: () => isSilent,
    async differsFrom(twin) {
      // By their hashes, since the order in which runs end is chance too.
      const sample = [...seen].sort(([one], [other]) => one - other).slice(0, MOST_REPEATED);
      let differs = false;
      await pLimit(AT_ONCE).map(sample, async ([, { trial, digest }]) => {
        if (differs || digestOf(await twin(trial)) === digest) return;
        if (digestOf(await program(trial)) === digest) differs = true;
      });
      return differs;
    },
  };
}

function digestOf({ stdout, signal, stoppedFor }: Run): number {
  return crc32(stdout, crc32(`${stoppedFor ?? signal}`));
}
