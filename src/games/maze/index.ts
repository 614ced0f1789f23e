import type { Game } from '../game.ts';
import { answer, open, type State, scan } from './dialogue.ts';
import { solve } from './solve.ts';
import { view } from './view.ts';

export const maze: Game<State> = {
  name: 'maze',
  summary: 'walk to a walled-in treasure',
  examples: ['hunter maze', "printf '1 2\\n0\\ndds\\n' | hunter maze"],
  options: [],
  piece: 'P',
  points: {
    'set-up': 10,
    barriers: 15,
    start: 10,
    moves: 15,
    edges: 13,
    blocked: 13,
    'other-keys': 7,
    win: 12,
    wording: 5,
  },
  open,
  scan,
  answer,
  inputMode: ({ awaits }) => (awaits === 'key' ? 'keys' : 'line'),
  solve,
  view,
  cases: async () => (await import('./cases.ts')).CASES,
};
