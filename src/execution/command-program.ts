import { rmSync } from 'node:fs';
import pLimit from 'p-limit';
import { causeOf } from '../common/attempt.ts';
import { quoted } from '../common/text.ts';
import { UserError } from '../common/user-error.ts';
import type { Processes } from './processes.ts';
import { type Program, STDERR_BYTES } from './program.ts';
import type { Workspace } from './workspace.ts';

/** A COMMAND runs as it is: unconfined, in the teacher's folder and environment, by wall time. */
export function commandProgram(
  command: readonly string[],
  jobs: number,
  workspace: Workspace,
  processes: Processes,
): Program {
  // A plain copy is far quicker for each `spawn` to read than `process.env`.
  const env = { ...process.env };
  const inSlot = pLimit(jobs);
  return ({ input, args, seconds, outputLimit }) =>
    inSlot(async () => {
      const inputFile = workspace.newFile(input, '.in');
      const limits = { seconds, outputLimit, errorLimit: STDERR_BYTES };
      try {
        return await processes.run({ command: [...command, ...args], env, inputFile, ...limits });
      } catch (error) {
        throw new UserError(`cannot run ${quoted(command[0] ?? '')}: ${causeOf(error)}`);
      } finally {
        rmSync(inputFile, { force: true });
      }
    });
}
