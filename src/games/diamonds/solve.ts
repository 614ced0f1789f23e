import type { Solution } from '../game.ts';
import { cellIndex } from '../kit/grid.ts';
import { shortestWin } from '../kit/route.ts';
import type { State } from './dialogue.ts';
import { type Hunt, move } from './rules.ts';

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
function idOf({ terms, hunter, uncollected }: Hunt): number {
  const bits = uncollected.reduce((sum, { number }) => sum + (1 << (number - 1)), 0);
  return (cellIndex(terms.size, hunter) << terms.diamonds) + bits;
}
