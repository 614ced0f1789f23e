import { availableParallelism } from 'node:os';
import { textOption, wholeNumberOption } from '../common/options.ts';
import { Grader } from '../marking/grader.ts';
import { endBy, onEndSignal } from './signals.ts';
import { isTerminal, letGoOfTerminal, warn } from './streams.ts';
import type { GradeRequest } from './what-to-grade.ts';

/** Lends a grader, and leaves no process and no file, even after a signal. */
export async function withGrader<Result>(
  { options, command }: Pick<GradeRequest, 'options' | 'command'>,
  use: (grader: Grader) => Promise<Result>,
): Promise<Result> {
  // More runs than cores would only slow each other.
  const cores = availableParallelism();
  const asked = wholeNumberOption(
    '--jobs',
    textOption(options, 'jobs') ?? `${cores}`,
    1,
    1_000_000,
  );
  let received: NodeJS.Signals | undefined;
  const outlivesTerminal = !isTerminal(1);
  const stopListening = onEndSignal((signal) => {
    if (signal === 'SIGHUP') letGoOfTerminal();
    if (signal === 'SIGHUP' && outlivesTerminal) return;
    received = signal;
    // That fails the runs in progress, and so leads to the clean-up below.
    void grader.stop();
  });
  const grader = new Grader({
    jobs: Math.min(asked, cores),
    confines: !options['no-sandbox'],
    command,
    warn,
  });
  try {
    return await use(grader);
  } finally {
    await grader.close();
    stopListening();
    if (outlivesTerminal) process.on('SIGHUP', letGoOfTerminal);
    if (received) endBy(received);
  }
}
