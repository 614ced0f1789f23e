import { counted } from '../../common/lines.ts';
import { termsOf } from '../../games/diamonds/settings.ts';
import type { Course } from '../../games/kit/course.ts';
import { cellName } from '../../games/kit/grid.ts';
import { lastMomentOf } from '../../judging/rules/ruling.ts';
import type { GameAssignment } from '../game-assignment.ts';
import { diamondsBrief } from './brief.ts';
import { catchReturns, fourthCatch, lives } from './checks/catches.ts';
import { fiveDiamonds, guards, randomDeal } from './checks/deal.ts';
import { distances } from './checks/distances.ts';
import { grid, hidden, start } from './checks/field.ts';
import { doubtIn } from './checks/forecast.ts';
import { edges, moves } from './checks/moves.ts';
import { win } from './checks/win.ts';
import { FAULTS } from './faults.ts';
import { type DiamondsFacts, diamondsStudies } from './studies/index.ts';

export function diamondsAssignment(course: Course): GameAssignment<DiamondsFacts> {
  const terms = termsOf(course);
  const { size, diamonds: count } = terms;
  const home = cellName(terms.start);
  return {
    studies: (player) => diamondsStudies(player, terms),
    // biome-ignore format: a table of rules
    rules: [
      { name: 'grid', points: 8, check: grid, isPlainToSee: true, asks: `the ${size.rows} x ${size.columns} grid is shown after each step`,
        details: 'Show it at the start too, with one symbol for the hunter and another for all other cells.' },
      { name: 'start', points: 5, check: start, asks: `the hunter starts on ${home}` },
      { name: 'hidden', points: 5, check: hidden, isPlainToSee: true, asks: 'diamonds and guards are not shown during play',
        details: 'Do not print their cells either.' },
      { name: 'moves', points: 12, check: moves, asks: 'four keys move him one cell up, down, left and right' },
      { name: 'edges', points: 10, check: edges, asks: 'he stays on the field at each of the four edges, and the game goes on' },
      { name: 'distances', points: 12, check: distances, asks: 'each step prints the Manhattan distance to each uncollected diamond',
        details: 'That is the difference in rows plus the difference in columns, both without their sign. After a catch, measure from where he then stands.' },
      { name: 'five-diamonds', points: 8, check: fiveDiamonds, asks: `every deal ends, with ${counted(count, 'diamond')} on ${counted(count, 'cell')}`,
        details: 'Draw again while a cell is taken.' },
      { name: 'random-deal', points: 5, check: randomDeal, isPlainToSee: true, asks: 'the deal differs from run to run',
        details: 'Call `srand(time(NULL))` once, before the first `rand()`.' },
      { name: 'guards', points: 10, check: guards, asks: 'each diamond has its own guard next to it, on the field, sharing no cell',
        details: 'No guard stands on a diamond or on another guard.' },
      { name: 'catch-returns', points: 7, check: catchReturns, asks: `a catch sends him to ${home}`,
        details: 'His next step starts from there.' },
      { name: 'lives', points: 3, check: lives, asks: 'each catch that he survives tells the lives, one fewer each time',
        details: 'Print them as a number.' },
      { name: 'fourth-catch', points: 7, check: fourthCatch, asks: `he survives ${terms.lives} ${terms.lives === 1 ? 'catch' : 'catches'}, and the next ends the game` },
      { name: 'win', points: 8, check: win, asks: count > 1 ? `diamond ${count} wins, and no earlier one` : 'the diamond wins',
        details: 'Each diamond counts once. Say that he has won, in other words than for a loss.' },
    ],
    wording: { points: 0 },
    sample: ({ sight }) => lastMomentOf(sight.fan[0] ?? sight.first),
    faults: FAULTS,
    doubtIn,
    brief: diamondsBrief(course),
  };
}
