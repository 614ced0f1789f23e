import type { Rule } from '../judge.ts';
import type { Difference } from '../transcript/difference.ts';
import type { Studies } from './facts.ts';
import type { Player } from './player.ts';
import type { Ruling } from './ruling.ts';

/** One game's rules. */
export interface RuleBook<Facts = unknown> {
  studies(player: Player): Studies<Facts>;
  readonly rules: readonly CheckedRule<Facts>[];
  /** A fault of the transcript whose cause play has shown. */
  wordingSlip?(facts: Facts): Ruling | undefined;
  /** The rules that could cause this difference from a transcript, where the course fixes the play. */
  rulesBehind?(difference: Difference): readonly string[];
}

export interface CheckedRule<Facts> extends Rule {
  /** The facts that it takes are all that the rule rests on. */
  check(facts: Facts): Ruling;
}
