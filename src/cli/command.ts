import type { Option } from '../common/options.ts';
import type { Arguments } from './arguments.ts';

export interface Command {
  readonly name: string;
  readonly summary: string;
  readonly examples: readonly string[];
  /** The forms that the command takes, each without the leading `hunter NAME`. */
  readonly usage: readonly string[];
  readonly options: readonly Option[];
  /** Gives the exit status. */
  run(args: Arguments): number | Promise<number>;
}
