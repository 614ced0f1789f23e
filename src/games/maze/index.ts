import { defineGame } from '../kit/define-game.ts';
import { GRID_KEYS } from '../kit/grid.ts';
import { Dialogue, type State } from './dialogue.ts';
import { scan } from './entries.ts';
import { SETTINGS, termsOf } from './settings.ts';
import { solve } from './solve.ts';
import { view } from './view.ts';

export const maze = defineGame<State>({
  name: 'maze',
  summary: 'walk to a walled-in treasure',
  examples: ['hunter maze', "printf '1 2\\n0\\ndds\\n' | hunter maze"],
  settings: SETTINGS,
  create(course) {
    const terms = termsOf(course);
    const dialogue = new Dialogue(course, terms);
    const prompts = ['ask-treasure', 'ask-exit', 'prompt'].map((name) => dialogue.words.text(name));
    return {
      open: () => dialogue.askTreasure(),
      scan,
      answer: (state, entry) => dialogue.answer(state, entry),
      keys: ({ awaits }) => (awaits === 'key' ? GRID_KEYS : { mode: 'line', letters: '' }),
      solve,
      view: (state) => view(dialogue, state),
      board: () =>
        dialogue.picture.style.format(terms.symbols.player, Object.values(terms.symbols), prompts),
      cases: async () => (await import('./cases.ts')).casesFor(terms.size),
    };
  },
});
