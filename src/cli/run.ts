import { causeOf } from '../common/attempt.ts';
import { UserError } from '../common/user-error.ts';
import { remark, writeToStandardError } from './streams.ts';

/** Runs the program, and ends the process with its status or its failure. */
export function run(program: () => Promise<number> | number): void {
  process.on('uncaughtException', fail);
  Promise.resolve()
    .then(program)
    .then((status) => process.exit(status), fail);
}

function fail(error: Error): never {
  if (error instanceof UserError) {
    remark(error.message);
  } else if (process.env.HUNTER_DEBUG) {
    remark(`unexpected failure: ${causeOf(error)}`);
    writeToStandardError(`${error.stack}\n`);
  } else {
    remark(
      `unexpected failure: ${causeOf(error)} (for a bug report, run it again with HUNTER_DEBUG=1)`,
    );
  }
  process.exit(2);
}
