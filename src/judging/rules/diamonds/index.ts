import type { Terms } from '../../../games/diamonds/rules.ts';
import { cellName } from '../../../games/kit/grid.ts';
import type { RuleBook } from '../rule-book.ts';
import { distances, fiveDiamonds, guards, randomDeal } from './deal-checks.ts';
import { catchReturns, fourthCatch, lives, win } from './ending-checks.ts';
import { grid, hidden, start } from './field-checks.ts';
import { edges, moves } from './move-checks.ts';
import { type DiamondsStudy, studyDiamonds } from './study.ts';

export function diamondsRules(terms: Terms): RuleBook<DiamondsStudy> {
  const { size, diamonds: count } = terms;
  const home = cellName(terms.start);
  const walking = ['grid', 'moves'];
  return {
    study: (player) => studyDiamonds(player, terms),
    readingRule: 'moves',
    // biome-ignore format: a table, one rule a line
    rules: [
      { name: 'grid', check: grid, holdsWhen: `a ${size.rows} x ${size.columns} grid is shown after each step` },
      { name: 'start', check: start, restsOn: ['grid'], holdsWhen: `the hunter starts on ${home}` },
      { name: 'hidden', check: hidden, holdsWhen: 'diamonds and guards are not shown during play' },
      { name: 'moves', check: moves, restsOn: ['grid'], holdsWhen: 'four keys move him one cell up, down, left and right' },
      { name: 'edges', check: edges, restsOn: walking, holdsWhen: 'he stays on the field at each of the four edges, and the game goes on' },
      { name: 'distances', check: distances, restsOn: walking, holdsWhen: 'each step prints the Manhattan distance to each uncollected diamond' },
      { name: 'five-diamonds', check: fiveDiamonds, restsOn: walking, holdsWhen: `every deal ends, with ${count} diamonds on ${count} cells` },
      { name: 'random-deal', check: randomDeal, holdsWhen: 'the deal differs from run to run' },
      { name: 'guards', check: guards, restsOn: walking, holdsWhen: 'each diamond has its own guard next to it, on the field, sharing no cell' },
      { name: 'catch-returns', check: catchReturns, restsOn: walking, holdsWhen: `a catch sends him to ${home}` },
      { name: 'lives', check: lives, restsOn: walking, holdsWhen: 'each catch that he survives tells the lives, one fewer each time' },
      { name: 'fourth-catch', check: fourthCatch, restsOn: walking, holdsWhen: `he survives ${terms.lives} catches, and the next ends the game` },
      { name: 'win', check: win, restsOn: walking, holdsWhen: `diamond ${count} wins, and no earlier one` },
    ],
  };
}
