import type { Game } from '../game.ts';
import { answer, open, type State, scan } from './dialogue.ts';
import { OPTIONS } from './options.ts';
import { solve } from './solve.ts';
import { secrets, view } from './view.ts';

export const detector: Game<State> = {
  name: 'detector',
  summary: 'corner a hidden rectangle',
  examples: [
    'hunter detector --at random',
    "printf '80 100\\n85 100\\n' | hunter detector",
    'hunter detector --board 100x100 --at random --seed 7 --attempts 25',
  ],
  options: OPTIONS,
  open,
  scan,
  answer,
  inputMode: () => 'line',
  solve,
  view,
  secrets,
  cases: async () => (await import('./cases.ts')).CASES,
};
