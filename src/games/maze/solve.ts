import type { Solution } from '../game.ts';
import { cellIndex, isSameCell } from '../kit/grid.ts';
import { shortestWin } from '../kit/route.ts';
import type { State } from './dialogue.ts';
import { move } from './rules.ts';

export function solve(state: State): Solution {
  if (state.awaits !== 'key') {
    const reason = "the maze's set-up must come first: a row, a column and an exit, such as 5 5 0";
    return { kind: 'not-set-up', reason };
  }
  const { maze, player } = state;
  return shortestWin(
    {
      start: player,
      step: (from, direction) => move(maze, from, direction).player,
      isGoal: (cell) => isSameCell(cell, maze.treasure),
      idOf: (cell) => cellIndex(maze.size, cell),
    },
    'the barriers leave no path to the treasure',
  );
}
