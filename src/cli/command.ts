import type { Option } from '../common/options.ts';

export interface Command {
  readonly name: string;
  readonly summary: string;
  readonly examples: readonly string[];
  /** The forms that the command takes, each without the leading `hunter NAME`. */
  readonly usage: readonly string[];
  /** What the help says after the summary. */
  readonly details?: readonly string[];
  readonly options: readonly Option[];
  /** Takes the words after the command's name, and gives the exit status. */
  run(words: readonly string[]): Promise<number>;
}
