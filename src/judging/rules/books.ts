import { DIAMOND_COUNT, FIELD_SIZE, LIVES, START } from '../../games/diamonds/rules.ts';
import type { Game } from '../../games/game.ts';
import { MAZE_SIZE } from '../../games/maze/rules.ts';
import { DETECTOR_RULES } from './detector/index.ts';
import { diamondsRules } from './diamonds/index.ts';
import { mazeRules } from './maze/index.ts';
import type { RuleBook } from './rule-book.ts';

export function ruleBookOf(game: Game): RuleBook | undefined {
  if (game.name === 'diamonds')
    return diamondsRules({ size: FIELD_SIZE, start: START, diamonds: DIAMOND_COUNT, lives: LIVES });
  if (game.name === 'maze')
    return mazeRules({
      size: MAZE_SIZE,
      symbols: { player: 'P', treasure: 'T', barrier: 'B', open: '-' },
    });
  return game.name === 'detector' ? DETECTOR_RULES : undefined;
}
