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
  points: {
    sizes: 5,
    centre: 10,
    edges: 12,
    'invalid-is-free': 5,
    miss: 8,
    'partial-costs': 5,
    shrink: 18,
    halve: 10,
    win: 12,
    'attempts-end': 10,
    decimals: 5,
    wording: 0,
  },
  open,
  scan,
  answer,
  inputMode: () => 'line',
  solve,
  view,
  secrets,
  cases: async () => (await import('./cases.ts')).CASES,
};
