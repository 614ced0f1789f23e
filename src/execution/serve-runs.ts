import { causeOf } from '../common/user-error.ts';
import { killAllRuns, type RunRequest, runProgram } from './run.ts';
import type { RunResult } from './runners.ts';

/** A runner's whole life. It ends when the grader lets go of it, or is itself killed. */
export function serveRuns(): Promise<number> {
  // A plain copy is far quicker for each `spawn` to read than `process.env`.
  const env = { ...process.env };
  process.on('message', async (request: RunRequest) => {
    const result: RunResult = await runProgram({
      ...request,
      env: { ...env, ...request.env },
    }).catch((error: unknown) => ({ cannotStart: causeOf(error) }));
    if (process.connected) process.send?.(result);
  });
  process.on('exit', killAllRuns);
  return new Promise((resolve) => {
    for (const end of ['disconnect', 'SIGINT', 'SIGTERM', 'SIGHUP'])
      process.on(end, () => resolve(0));
    if (!process.connected) resolve(0);
  });
}
