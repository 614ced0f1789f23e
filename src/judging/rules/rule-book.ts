import type { Rule } from '../judge.ts';
import type { Difference } from '../transcript/difference.ts';
import type { Studies } from './facts.ts';
import type { Player } from './player.ts';
import type { Moment, Ruling } from './ruling.ts';

/** One game's rules. */
export interface RuleBook<Facts = unknown> {
  studies(player: Player): Studies<Facts>;
  readonly rules: readonly CheckedRule<Facts>[];
  /** Each is looked for after the checks, and has the last word on its rules. */
  readonly faults?: readonly NamedFault<Facts>[];
  /** A prediction that failed, though the checks may have found nothing. */
  doubtIn?(facts: Facts): Doubt | undefined;
  /** A play for an undecided rule whose check has none: as far into the game as the judge got. */
  sample(facts: Facts): Moment | undefined;
  /** The rules that could cause this difference from a transcript, where the course fixes the play. */
  rulesBehind?(difference: Difference): readonly string[];
}

export interface CheckedRule<Facts> extends Rule {
  /** Whether its fault shows even where the judge cannot follow the game. */
  readonly isPlainToSee?: boolean;
  /** The facts that it takes are all that the rule rests on. */
  check(facts: Facts): Ruling;
}

/** Its first rule is undecided, unless a fault in any of them accounts for it. */
export interface Doubt extends Pick<Ruling, 'reason' | 'moment'> {
  readonly rules: readonly string[];
}

/** One mistake that the checks would not name, or would put down to other rules. */
export interface NamedFault<Facts> {
  readonly breaks: readonly string[];
  /** The rules that cannot be seen because of it. */
  readonly hides?: readonly string[];
  /** Gives the sentence and its play, if the program has the fault. */
  find(facts: Facts): Ruling | undefined | Promise<Ruling | undefined>;
}
