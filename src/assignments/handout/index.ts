// The assignment, made from the same rules as the marks.

import { plainCases } from '../../cases/built-in.ts';
import type { Game } from '../../games/game.ts';
import type { Column } from '../../judging/judge.ts';
import { totalOf } from '../../judging/judge.ts';
import { WORDING } from '../../judging/rules/judge.ts';
import type { Assignment } from '../assignment.ts';
import { columnsOf } from '../assignment.ts';
import type { Brief } from '../game-assignment.ts';
import { block, bullets, code, escaped, table } from './markdown.ts';
import { fixedSentences, samplePlay } from './sample.ts';

const RESTRICTION_DETAILS: Readonly<Record<string, string>> = {
  'no-arrays':
    'A `char` buffer is an array, and so is memory from `malloc` that is used as one. Plain structs, pointers to one value and string literals are fine.',
  'no-globals': 'Constants are fine.',
};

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

  const parts = [
    `# ${brief.title}`,
    'Write this game as a console program in C.',
    ...brief.story,
    ...pointsSections(
      assignment,
      'Your program is marked by playing it many times, and a rule earns its points only if it holds in every play. A program that does not compile earns none, and a crash or an endless loop costs each rule that it puts out of reach.',
    ),
    '## What is your choice',
    'All that is asked for above is fixed. These are up to you:',
    bullets([...(isWorded ? [] : [brief.looks]), ...brief.choices]),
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

export function pointsSections(assignment: Assignment, howItIsMarked: string): string[] {
  const detailsOf = ({ name, isByHand }: Column): string | undefined =>
    isByHand
      ? 'Your teacher marks this by hand.'
      : (assignment.rules.find((rule) => rule.name === name)?.details ?? RESTRICTION_DETAILS[name]);
  const tableOf = (columns: readonly Column[]): string =>
    table(
      ['Rule', 'Points', 'What is asked'],
      columns.map((column) => [
        code(column.name),
        column.deduction ? `-${column.deduction}` : column.points,
        [column.meaning && sentenceOf(column.meaning), detailsOf(column)].filter(Boolean).join(' '),
      ]),
    );
  const earning = columnsOf(assignment).filter(({ deduction }) => !deduction);
  const restrictions = columnsOf(assignment).filter(({ deduction }) => deduction);
  return [
    '## What earns points',
    `There are ${totalOf(earning, ({ points }) => points)} points. ${howItIsMarked}`,
    tableOf(earning),
    '## Restrictions',
    'Write your own code, and let nobody copy it. Hand-ins are compared with each other.',
    ...(restrictions.length > 0
      ? ['Each of these takes points if it is broken, down to a mark of 0.', tableOf(restrictions)]
      : []),
  ];
}

function sentenceOf(meaning: string): string {
  // A key's or a symbol's letter keeps its case.
  const text = /^w,/.test(meaning)
    ? `The keys ${meaning}`
    : meaning.replace(/^\p{Ll}(?! (starts|stays|cannot))/u, (letter) => letter.toUpperCase());
  return `${escaped(text.replace(/\.$/, ''))}.`;
}
