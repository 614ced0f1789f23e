import { counted } from '../../../common/lines.ts';
import type { Terms } from '../../../games/diamonds/rules.ts';
import { cellName } from '../../../games/kit/grid.ts';
import type { RuleBook } from '../rule-book.ts';
import { catchReturns, fourthCatch, lives } from './checks/catches.ts';
import { fiveDiamonds, guards, randomDeal } from './checks/deal.ts';
import { distances } from './checks/distances.ts';
import { grid, hidden, start } from './checks/field.ts';
import { edges, moves } from './checks/moves.ts';
import { win } from './checks/win.ts';
import { type DiamondsFacts, diamondsStudies } from './studies/index.ts';

export function diamondsRules(terms: Terms): RuleBook<DiamondsFacts> {
  const { size, diamonds: count } = terms;
  const home = cellName(terms.start);
  return {
    studies: (player) => diamondsStudies(player, terms),
    // biome-ignore format: a table, one rule a line
    rules: [
      { name: 'grid', check: grid, holdsWhen: `a ${size.rows} x ${size.columns} grid is shown after each step` },
      { name: 'start', check: start, holdsWhen: `the hunter starts on ${home}` },
      { name: 'hidden', check: hidden, holdsWhen: 'diamonds and guards are not shown during play' },
      { name: 'moves', check: moves, holdsWhen: 'four keys move him one cell up, down, left and right' },
      { name: 'edges', check: edges, holdsWhen: 'he stays on the field at each of the four edges, and the game goes on' },
      { name: 'distances', check: distances, holdsWhen: 'each step prints the Manhattan distance to each uncollected diamond' },
      { name: 'five-diamonds', check: fiveDiamonds, holdsWhen: `every deal ends, with ${counted(count, 'diamond')} on ${counted(count, 'cell')}` },
      { name: 'random-deal', check: randomDeal, holdsWhen: 'the deal differs from run to run' },
      { name: 'guards', check: guards, holdsWhen: 'each diamond has its own guard next to it, on the field, sharing no cell' },
      { name: 'catch-returns', check: catchReturns, holdsWhen: `a catch sends him to ${home}` },
      { name: 'lives', check: lives, holdsWhen: 'each catch that he survives tells the lives, one fewer each time' },
      { name: 'fourth-catch', check: fourthCatch, holdsWhen: `he survives ${terms.lives} ${terms.lives === 1 ? 'catch' : 'catches'}, and the next ends the game` },
      { name: 'win', check: win, holdsWhen: count > 1 ? `diamond ${count} wins, and no earlier one` : 'the diamond wins' },
    ],
  };
}
