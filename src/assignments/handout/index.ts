// The assignment, made from the same rules as the marks.

import { plainCases } from '../../cases/built-in.ts';
import type { Game } from '../../games/game.ts';
import { WORDING } from '../../judging/rules/judge.ts';
import type { Assignment } from '../assignment.ts';
import { columnsOf } from '../assignment.ts';
import type { Brief } from '../game-assignment.ts';
import { block, bullets } from './markdown.ts';
import { opening, pointsSections } from './parts.ts';
import { fixedSentences, samplePlay } from './sample.ts';

export async function gameHandout(
  game: Game,
  assignment: Assignment,
  brief: Brief,
  howToCheck: string,
): Promise<string> {
  const cases = await plainCases(game);
  const isWorded = columnsOf(assignment).some(({ name }) => name === WORDING);
  const afterPrompt = /true/i.test(game.course.wording['prompt-ends-line'] ?? '')
    ? 'also a prompt'
    : 'except a prompt';

  const hasOwnText = game.course.handout !== undefined;
  const parts = [
    ...opening(game.course, brief.title),
    ...(hasOwnText ? [] : ['Write this game as a console program in C.', ...brief.story]),
    ...pointsSections(
      assignment,
      'Your program is marked by playing it many times, and a rule earns its points only if it holds in every play. A program that does not compile earns none, and a crash or an endless loop costs each rule that it puts out of reach.',
    ),
    ...(hasOwnText
      ? []
      : [
          '## What is your choice',
          'All that is asked for above is fixed. These are up to you:',
          bullets([...(isWorded ? [] : [brief.looks]), ...brief.choices]),
        ]),
    ...(isWorded
      ? [
          '## The exact wording',
          `For \`wording\`, print these texts and no others, without their quotes and with every space. A name in braces stands for a value. Each sentence ends its line, ${afterPrompt}. Print no empty lines, and do not repeat what was typed.`,
          block(fixedSentences(game, cases)),
        ]
      : []),
    '## A sample play',
    'The program does not print the lines that are wholly in square brackets.',
    block(samplePlay(game, cases)),
    '## How to check your work',
    howToCheck,
  ];
  return `${parts.join('\n\n')}\n`;
}
