import { isTerminal, writeToStandardError } from './streams.ts';

export interface Progress {
  advance(): void;
  erase(): void;
}

/** A line on standard error that counts a class's submissions, if someone is there to see it. */
export function progressLine(total: number): Progress {
  const isShown = total > 1 && isTerminal(2);
  const show = (text: string): void => {
    if (isShown) writeToStandardError(`\r${text.padEnd(40)}\r`);
  };
  let done = 0;
  const advance = (): void => show(`Graded ${done++} of ${total} submissions`);
  advance();
  return { advance, erase: () => show('') };
}
