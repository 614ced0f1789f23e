import type { Difference } from '../transcript/difference.ts';
import type { Outcome } from './finding.ts';
import type { Player } from './player.ts';

/** One game's rules. A `Study` is what is learnt of one program, which all the checks share. */
export interface RuleBook<Study = unknown> {
  study(player: Player): Study;
  readonly rules: readonly Rule<Study>[];
  /** The rule that a program breaks by never reading its input. */
  readonly readingRule: string;
  /** The rules that could cause this difference from a transcript, where the course fixes the play. */
  rulesBehind?(difference: Difference): readonly string[];
}

export interface Rule<Study = unknown> {
  readonly name: string;
  readonly holdsWhen: string;
  /** One mistake is charged once: if one of these is broken, this rule is at worst undecided. */
  readonly restsOn?: readonly string[];
  check(study: Study): Promise<Outcome>;
}
