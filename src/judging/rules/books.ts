import { termsOf as diamondsTerms } from '../../games/diamonds/settings.ts';
import type { Game } from '../../games/game.ts';
import { termsOf as mazeTerms } from '../../games/maze/settings.ts';
import { DETECTOR_RULES } from './detector/index.ts';
import { diamondsRules } from './diamonds/index.ts';
import { mazeRules } from './maze/index.ts';
import type { RuleBook } from './rule-book.ts';

/** A game that has none is marked by cases alone. */
export function ruleBookOf({ name, course }: Game): RuleBook | undefined {
  if (name === 'diamonds') return diamondsRules(diamondsTerms(course));
  if (name === 'maze') return mazeRules(mazeTerms(course));
  return name === 'detector' ? DETECTOR_RULES : undefined;
}
