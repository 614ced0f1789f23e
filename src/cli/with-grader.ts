import { Grader } from '../marking/grader.ts';
import { endBy, onEndSignal } from './signals.ts';
import { isTerminal, letGoOfTerminal } from './streams.ts';

/** Lends a grader, and leaves no process and no file, even after a signal. */
export async function withGrader<Result>(
  jobs: number,
  use: (grader: Grader) => Promise<Result>,
): Promise<Result> {
  let received: NodeJS.Signals | undefined;
  const outlivesTerminal = !isTerminal(1);
  const stopListening = onEndSignal((signal) => {
    if (signal === 'SIGHUP') letGoOfTerminal();
    if (signal === 'SIGHUP' && outlivesTerminal) return;
    received = signal;
    // That fails the runs in progress, and so leads to the clean-up below.
    void grader.stop();
  });
  const grader = new Grader(jobs);
  try {
    return await use(grader);
  } finally {
    await grader.close();
    stopListening();
    if (outlivesTerminal) process.on('SIGHUP', letGoOfTerminal);
    if (received) endBy(received);
  }
}
