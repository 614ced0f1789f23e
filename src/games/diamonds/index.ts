import type { Game } from '../game.ts';
import { answer, open, type State } from './dialogue.ts';
import { scanLine } from './entries.ts';
import { OPTIONS } from './options.ts';
import { solve } from './solve.ts';
import { secrets, view } from './view.ts';

export const diamonds: Game<State> = {
  name: 'diamonds',
  summary: 'find five hidden diamonds by their distances, avoiding guards',
  examples: [
    'hunter diamonds --seed 7 --reveal',
    "printf 'left\\nup\\n' | hunter diamonds --seed 7",
    'hunter diamonds --diamonds 0,2 4,1 8,3 8,7 1,8 --guards 1,3 5,0 7,2 9,8 2,9',
  ],
  options: OPTIONS,
  piece: 'H',
  points: {
    grid: 8,
    start: 5,
    hidden: 5,
    moves: 12,
    edges: 10,
    distances: 12,
    'five-diamonds': 8,
    'random-deal': 5,
    guards: 10,
    'catch-returns': 7,
    lives: 3,
    'fourth-catch': 7,
    win: 8,
    wording: 0,
  },
  open,
  scan: (_state, line) => scanLine(line),
  answer,
  inputMode: () => 'keys',
  solve,
  view,
  secrets,
  cases: async () => (await import('./cases.ts')).CASES,
};
