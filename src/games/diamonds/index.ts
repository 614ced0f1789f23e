import { defineGame } from '../kit/define-game.ts';
import { GRID_KEYS } from '../kit/grid.ts';
import { Dialogue, type State } from './dialogue.ts';
import { scanLine } from './entries.ts';
import { OPTIONS } from './options.ts';
import { SETTINGS, termsOf } from './settings.ts';
import { solve } from './solve.ts';
import { secrets, view } from './view.ts';

export const diamonds = defineGame<State>({
  name: 'diamonds',
  summary: 'find five hidden diamonds by their distances, avoiding guards',
  examples: [
    'hunter diamonds --seed 7 --reveal',
    "printf 'left\\nup\\n' | hunter diamonds --seed 7",
    'hunter diamonds --diamonds 0,2 4,1 8,3 8,7 1,8 --guards 1,3 5,0 7,2 9,8 2,9',
  ],
  settings: SETTINGS,
  create(course) {
    const terms = termsOf(course);
    const dialogue = new Dialogue(course, terms);
    const { style, symbols, words } = dialogue;
    return {
      options: OPTIONS,
      open: (options, random) => dialogue.open(options, random),
      scan: (_state, line) => scanLine(line),
      answer: (state, entry) => dialogue.answer(state, entry),
      keys: () => GRID_KEYS,
      solve,
      view: (state, earlier, reveal) => view(dialogue, state, earlier, reveal),
      secrets: (state) => secrets(dialogue, state),
      board: () => style.format(symbols.hunter, Object.values(symbols), [words.text('prompt')]),
      cases: async () => (await import('./cases.ts')).casesFor(terms),
    };
  },
});
