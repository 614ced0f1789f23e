import { emptyGrid, marked } from '../grid.ts';
import { type LegendEntry, rowsOf, type View } from '../view.ts';
import { drawScenery, type State, withPlayer } from './dialogue.ts';
import { messages } from './messages.ts';
import { MAZE_SIZE } from './rules.ts';

const LEGEND: readonly LegendEntry[] = [
  { symbol: 'P', meaning: 'player', tone: 'player' },
  { symbol: 'T', meaning: 'treasure', tone: 'good' },
  { symbol: 'B', meaning: 'barrier', tone: 'bad' },
];

export function view(state: State): View {
  const shown = (grid: string, prompt: string, ...help: string[]): View => ({
    board: rowsOf(grid),
    panel: help.map((text) => ({ text })),
    panelWidth: 33,
    legend: LEGEND,
    counters: [],
    prompt,
  });

  const empty = emptyGrid(MAZE_SIZE);
  switch (state.awaits) {
    case 'row':
      return shown(
        empty,
        messages.askTreasure,
        'Rows are 0 to 9, columns 0 to 19.',
        'For example: 5 12',
      );
    case 'column':
      return shown(empty, messages.askTreasure, 'Now the column, 0 to 19.');
    case 'exit': {
      const grid = marked(empty, MAZE_SIZE, state.treasure, 'T');
      return shown(grid, messages.askExit, 'The other sides get a barrier.');
    }
    case 'key':
      return shown(withPlayer(drawScenery(state.maze), state.player), messages.prompt);
  }
}
