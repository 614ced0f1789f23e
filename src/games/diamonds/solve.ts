import type { Solution } from '../game.ts';
import { cellIndex } from '../grid.ts';
import { shortestWin } from '../route.ts';
import type { State } from './dialogue.ts';
import { DIAMOND_COUNT, FIELD_SIZE, type Hunt, move } from './rules.ts';

/** A place in the search is a cell with the diamonds still out, so every order is tried. */
export function solve(state: State): Solution {
  return shortestWin(
    {
      start: state.hunt,
      step: (from, direction) => {
        const { kind, hunt } = move(from, direction);
        return kind === 'caught' || kind === 'lost' ? undefined : hunt;
      },
      isGoal: ({ uncollected }) => uncollected.length === 0,
      idOf,
    },
    'a diamond cannot be reached without stepping on a guard',
  );
}

/** The cell's index, followed by one bit for each diamond. */
function idOf({ hunter, uncollected }: Hunt): number {
  const bits = uncollected.reduce((sum, { number }) => sum + (1 << (number - 1)), 0);
  return (cellIndex(FIELD_SIZE, hunter) << DIAMOND_COUNT) + bits;
}
