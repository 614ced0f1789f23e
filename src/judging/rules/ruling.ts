import type { RuleVerdict } from '../judge.ts';
import type { Play } from './play.ts';

/** One turn of one play. */
export interface Moment {
  readonly play: Play;
  readonly turn: number;
  /** The earlier turns that belong to the point. Without them, the one before is shown. */
  readonly shown?: readonly number[];
  /** Fewer entries that may lead to the same turn. They count only if they do. */
  shortcut?(): readonly string[] | undefined;
}

/** What a check says. A rule that held may give a moment too, for `--rule` to show. */
export interface Ruling {
  readonly verdict: RuleVerdict;
  readonly reason?: string;
  readonly moment?: Moment;
  /** The rule was not tried, since no player can get that far. */
  readonly isOutOfReach?: boolean;
}

export const held = (moment?: Moment): Ruling => ({ verdict: 'held', moment });
export function undecided(reason: string, moment?: Moment): Ruling {
  return { verdict: 'undecided', reason, moment };
}

export function broken(reason: string, moment: Moment): Ruling {
  return { verdict: 'broken', reason, moment };
}

export function outOfReach(reason: string, moment: Moment): Ruling {
  return { ...broken(reason, moment), isOutOfReach: true };
}

export const lastMomentOf = (play: Play): Moment => ({ play, turn: play.turns.length - 1 });
