import { isAlike } from '../kit/course.ts';
import { defineGame } from '../kit/define-game.ts';
import { Wording } from '../kit/wording.ts';
import { answer, open, type State, scan } from './dialogue.ts';
import { checkNumbers, OPTIONS } from './options.ts';
import { SETTINGS } from './settings.ts';
import { solve } from './solve.ts';
import { secrets, view } from './view.ts';

export const detector = defineGame<State>({
  name: 'detector',
  summary: 'corner a hidden rectangle',
  examples: [
    'hunter detector --at random',
    "printf '80 100\\n85 100\\n' | hunter detector",
    'hunter detector --board 100x100 --at random --seed 7 --attempts 25',
  ],
  settings: SETTINGS,
  create(course) {
    const { numbers } = course;
    const isDefault = isAlike(
      Object.values(numbers),
      Object.values(SETTINGS.numbers).map(({ value }) => value),
    );
    if (!isDefault) checkNumbers(numbers);
    const words = new Wording(course);
    return {
      options: OPTIONS,
      open: (options, random) => open(words, numbers, options, random),
      scan,
      answer: (state, entry) => answer(words, state, entry),
      keys: () => ({ mode: 'line', letters: '' }),
      solve,
      view,
      secrets,
      cases: async () =>
        isDefault
          ? (await import('./cases.ts')).CASES
          : (await import('./course-cases.ts')).courseCases(numbers),
    };
  },
});
