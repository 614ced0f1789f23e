// A person plays as the judge does: each entry runs the game anew, so no process waits for anybody.
import { latin1toString } from '@exodus/bytes/single-byte.js';
import { legible } from '../../common/bytes.ts';
import { KEY_MARK, type Program, READ_MARK } from '../../execution/program.ts';
import type { PlayExcerpt } from '../judge.ts';
import type { Play } from './play.ts';
import { playOf, trialOf } from './player.ts';

export type Replay = Pick<PlayExcerpt, 'seed' | 'isOwnSeed' | 'entries'>;

export interface PlayRequest extends Replay {
  /** How many turns the person has seen already. */
  readonly known: number;
}

export interface Played extends Pick<Play, 'end' | 'signal'> {
  /** The new ones, with their terminal codes. */
  readonly turns: readonly Turn[];
}

export interface Turn {
  readonly text: string;
  /** Whether it then reads one key, and not a line. */
  readonly wantsKey: boolean;
}

export async function playByHand(
  program: Program,
  { seed, isOwnSeed, entries, known }: PlayRequest,
  seconds: number,
): Promise<Played> {
  const mode = isOwnSeed ? 'turns-own-seed' : 'turns';
  const run = await program({ ...trialOf(entries, seed, seconds), mode, marksKeys: true });
  const { end, signal } = playOf(entries, seed, run);
  const turns = legible(latin1toString(run.stdout))
    .split(READ_MARK)
    .slice(known, entries.length + 1)
    .map((turn) => ({ text: turn.replaceAll(KEY_MARK, ''), wantsKey: turn.endsWith(KEY_MARK) }));
  return { end, signal, turns };
}
