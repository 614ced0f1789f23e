import pLimit from 'p-limit';
import { isTerminal, writeToStandardError } from './streams.ts';

/** Runs so many at a time, and counts them on standard error if someone is there to see it. */
export function runWithProgress(
  jobs: number,
  tasks: readonly (() => Promise<void>)[],
): Promise<unknown> {
  const isShown = tasks.length > 1 && isTerminal(2);
  const show = (text: string): void => {
    if (isShown) writeToStandardError(`\r${text.padEnd(40)}\r`);
  };
  let done = 0;
  const advance = (): void => show(`Graded ${done++} of ${tasks.length} submissions`);
  advance();
  return pLimit(jobs)
    .map(tasks, (task) => task().then(advance))
    .finally(() => show(''));
}
