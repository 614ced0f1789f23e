import type { NamedFault } from '../../judging/rules/rule-book.ts';
import { broken } from '../../judging/rules/ruling.ts';
import type { MazeFacts } from './studies/index.ts';
import { EXIT_NUMBERS } from './studies/set-ups.ts';
import type { MazeStep } from './studies/walks.ts';

const newlineIsAKey: NamedFault<MazeFacts> = {
  breaks: ['wording'],
  find({ steps }) {
    const ordinary = steps.filter(({ aim, isRight }) => aim === 'open' && isRight);
    const isDoubled = ({ text }: MazeStep): boolean => {
      const prompt = text.split('\n').at(-1)?.trim() ?? '';
      return prompt !== '' && text.split(prompt).length > 2;
    };
    if (!ordinary[0] || !ordinary.every(isDoubled)) return undefined;
    return broken(
      'Each turn is printed twice, since the newline of Enter is read as a key too. Write scanf(" %c", ...), with a space before the %.',
      ordinary[0].moment,
    );
  },
};

const ownExitNames: NamedFault<MazeFacts> = {
  breaks: ['wording'],
  find: ({ entrance: { exitNames }, mazes: [first] }) =>
    first && `${exitNames}` !== `${EXIT_NUMBERS}`
      ? broken(
          `The exit is typed as ${exitNames.join(', ')}: take ${EXIT_NUMBERS.join(', ')} for up, down, left and right.`,
          first.moment,
        )
      : undefined,
};

export const FAULTS = [newlineIsAKey, ownExitNames];
