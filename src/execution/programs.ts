import { quoted } from '../common/text.ts';
import { UserError } from '../common/user-error.ts';
import type { Program, Trial } from './program.ts';
import type { RunRequest } from './run.ts';
import type { Runners } from './runners.ts';
import { FLUSH_SIGNAL, SEED_VARIABLE } from './shim.ts';
import type { Workspace } from './workspace.ts';

function requestFor(command: readonly string[], trial: Trial, workspace: Workspace): RunRequest {
  const { input, args, seconds, outputLimit } = trial;
  const inputFile = workspace.newFile(input, '.in');
  return { command: [...command, ...args], inputFile, seconds, outputLimit, keep: 'end' };
}

export function commandProgram(
  command: readonly string[],
  workspace: Workspace,
  runners: Runners,
): Program {
  return async (trial) => {
    const run = await runners.use((start) => start(requestFor(command, trial, workspace)));
    if (!('cannotStart' in run)) return run;
    throw new UserError(`cannot run ${quoted(command[0] ?? '')}: ${run.cannotStart}`);
  };
}

/** Each run has a folder to itself, so no case sees the files that another left. */
export function compiledProgram(file: string, workspace: Workspace, runners: Runners): Program {
  return async (trial) => {
    const env = { [SEED_VARIABLE]: `${trial.seed}` };
    const run = await runners.use((start) =>
      workspace.withFolder((folder) =>
        start({ ...requestFor([file], trial, workspace), folder, env, lastWarning: FLUSH_SIGNAL }),
      ),
    );
    if (!('cannotStart' in run)) return run;
    // A program that has removed or broken its own file must not stop the others.
    const stderr = `The program could not be started: ${run.cannotStart}`;
    return { stdout: '', stderr, status: null, signal: null };
  };
}
