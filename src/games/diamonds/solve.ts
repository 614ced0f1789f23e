import type { Solution } from '../game.ts';
import { cellName } from '../grid.ts';
import { shortestWin } from '../route.ts';
import type { State } from './dialogue.ts';
import { move } from './rules.ts';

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
      nameOf: ({ hunter, uncollected }) =>
        `${cellName(hunter)} ${uncollected.map(({ number }) => number)}`,
    },
    'a diamond cannot be reached without stepping on a guard',
  );
}
