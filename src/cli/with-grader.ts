import { Grader } from '../marking/grader.ts';
import { endBy, onEndSignal } from './signals.ts';

/** Lends a grader, and leaves no process and no file, even after a signal. */
export async function withGrader<Result>(
  jobs: number,
  use: (grader: Grader) => Promise<Result>,
): Promise<Result> {
  let received: NodeJS.Signals | undefined;
  const stopListening = onEndSignal((signal) => {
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
    if (received) endBy(received);
  }
}
