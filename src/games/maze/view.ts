import { isSameCell } from '../kit/grid.ts';
import { rowsOf, type View } from '../kit/view.ts';
import type { Dialogue, State } from './dialogue.ts';

export function view({ terms: { size, symbols }, picture }: Dialogue, state: State): View {
  const shown = (grid: string, ...help: string[]): View => ({
    board: rowsOf(grid),
    panel: help.map((text) => ({ text })),
    panelWidth: 33,
    legend: [
      { symbol: symbols.player, meaning: 'player', tone: 'player' },
      { symbol: symbols.treasure, meaning: 'treasure', tone: 'good' },
      { symbol: symbols.barrier, meaning: 'barrier', tone: 'bad' },
    ],
    counters: [],
  });

  const [lastRow, lastColumn] = [size.rows - 1, size.columns - 1];
  switch (state.awaits) {
    case 'row':
      return shown(
        picture.style.draw([]),
        `Rows are 0 to ${lastRow}, columns 0 to ${lastColumn}.`,
        `For example: ${size.rows >> 1} ${Math.floor(size.columns * 0.6)}`,
      );
    case 'column':
      return shown(picture.style.draw([]), `Now the column, 0 to ${lastColumn}.`);
    case 'exit':
      return shown(
        picture.style.draw([[state.treasure, symbols.treasure]]),
        'The other sides get a barrier.',
      );
    case 'key':
      // As in the assignment, the game ends without a picture of the player on the treasure.
      return shown(
        isSameCell(state.player, state.maze.treasure) ? '' : picture.of(state.maze, state.player),
      );
  }
}
