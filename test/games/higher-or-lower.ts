import { defineGame } from '../../src/games/kit/define-game.ts';
import { drawing } from '../../src/games/kit/random.ts';
import { sentence, Wording } from '../../src/games/kit/wording.ts';

/** A whole fourth game. It draws during play, prints beyond ASCII, and needs the key h. */
export const higherOrLower = defineGame({
  name: 'higher-or-lower',
  summary: 'guess whether the next card is higher',
  settings: {
    wording: {
      prompt: sentence('♠{card}: höher (h) oder niedriger (l)?', 'before a guess', 'card'),
      end: sentence('♠{card}. Tschüß!', 'after the last card', 'card'),
    },
  },
  create(course) {
    const words = new Wording(course);
    const dealt = (before, left) => {
      const [card, random] = drawing(before, (rand) => rand() % 13);
      return { state: { card, random, left }, news: '', prompt: words.prompt('prompt', { card }) };
    };
    return {
      open: (_options, random) => dealt(random(), 3),
      answer({ card, random, left }, entry) {
        const next = { ...dealt(random, left - 1), move: entry };
        const isRight = next.state.card > card === (entry === 'h');
        if (isRight && left > 1) return next;
        return {
          ...next,
          news: words.line('end', next.state),
          prompt: '',
          ending: isRight ? 'won' : 'lost',
        };
      },
      keys: () => ({ mode: 'keys', letters: 'hl', help: 'h or l: guess' }),
      cases: async () =>
        [1, 2, 3].map((seed) => ({
          name: `seed-${seed}`,
          rule: '',
          args: ['--seed', `${seed}`],
          lines: [...'hhh'],
        })),
    };
  },
});
