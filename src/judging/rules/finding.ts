import type { RuleVerdict } from '../judge.ts';
import type { Play } from './player.ts';

/** One turn of one play. */
export interface Moment {
  readonly play: Play;
  readonly turn: number;
}

/** What a check says. A rule that held may give a play too, for `--rule` to show. */
export interface Outcome {
  readonly verdict: RuleVerdict;
  readonly reason?: string;
  readonly moment?: Moment;
}

export const held = (moment?: Moment): Outcome => ({ verdict: 'held', moment });
export const broken = (reason: string, moment: Moment): Outcome => ({
  verdict: 'broken',
  reason,
  moment,
});
export const undecided = (reason: string): Outcome => ({ verdict: 'undecided', reason });

/** Thrown where the program cannot be read or played any further. The rule is then undecided. */
export class CannotTell extends Error {}

export function lastMomentOf(play: Play): Moment {
  return { play, turn: play.turns.length - 1 };
}

/** Gives nothing where the judge cannot tell. */
export async function ifKnown<Fact>(fact: Promise<Fact>): Promise<Fact | undefined> {
  try {
    return await fact;
  } catch (error) {
    if (error instanceof CannotTell) return undefined;
    throw error;
  }
}

/** Finds something out when it is first asked for, and only once. */
export function once<Fact>(find: () => Promise<Fact>): () => Promise<Fact> {
  let fact: Promise<Fact> | undefined;
  return () => (fact ??= find());
}
