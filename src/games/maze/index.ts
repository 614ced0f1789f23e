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
  open,
  scan,
  answer,
  inputMode: ({ awaits }) => (awaits === 'key' ? 'keys' : 'line'),
  solve,
  view,
  cases: async () => (await import('./cases.ts')).CASES,
};
