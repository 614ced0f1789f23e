// The assignment, made from the same course and columns as the marks.
import { plainCases } from '../../cases/built-in.ts';
import { UserError } from '../../common/user-error.ts';
import type { Game } from '../../games/game.ts';
import type { Column } from '../../judging/judge.ts';
import { columnsOf } from '../../marking/by-rules.ts';
import { totalOf } from '../../marking/scheme.ts';
import type { BriefFor } from './brief.ts';
import { detectorBrief } from './detector.ts';
import { diamondsBrief } from './diamonds.ts';
import { block, bullets, code, escaped, table } from './markdown.ts';
import { mazeBrief } from './maze.ts';
import { fixedSentences, samplePlay } from './sample.ts';

export const BRIEFS: Readonly<Record<string, BriefFor>> = {
  diamonds: diamondsBrief,
  maze: mazeBrief,
  detector: detectorBrief,
};

const RESTRICTION_DETAILS: Readonly<Record<string, string>> = {
  'no-arrays':
    'A `char` buffer is an array, and so is memory from `malloc` that is used as one. Plain structs, pointers to one value and string literals are fine.',
  'no-globals': 'Constants are fine.',
};

/** `howToCheck` is a paragraph of Markdown. */
export async function handoutOf(game: Game, howToCheck: string): Promise<string> {
  const brief = BRIEFS[game.name]?.(game.course);
  if (!brief) throw new UserError(`${game.name} has no handout`);
  const [columns, cases] = [columnsOf(game), await plainCases(game)];
  const details: Readonly<Record<string, string>> = { ...brief.details, ...RESTRICTION_DETAILS };
  const rowOf = ({
    name,
    points,
    deduction,
    meaning = '',
    isByHand,
  }: Column): (string | number)[] => {
    const more = isByHand ? 'Your teacher marks this by hand.' : details[name];
    return [
      code(name),
      deduction ? `-${deduction}` : points,
      [meaning && sentenceOf(meaning), more].filter(Boolean).join(' '),
    ];
  };
  const [earning, restrictions] = [false, true].map((isOne) =>
    columns.filter(({ deduction }) => !!deduction === isOne),
  ) as [Column[], Column[]];
  const isWorded = earning.some(({ name }) => name === 'wording');
  const afterPrompt = /true/i.test(game.course.wording['prompt-ends-line'] ?? '')
    ? 'also a prompt'
    : 'except a prompt';

  const parts = [
    `# ${brief.title}`,
    'Write this game as a console program in C.',
    ...brief.story,
    '## What earns points',
    `There are ${totalOf(earning, ({ points }) => points)} points. Your program is marked by playing it many times, and a rule earns its points only if it holds in every play. A program that does not compile earns none, and a crash or an endless loop costs each rule that it puts out of reach.`,
    table(['Rule', 'Points', 'What is asked'], earning.map(rowOf)),
    '## Restrictions',
    'Write your own code, and let nobody copy it. Hand-ins are compared with each other.',
    ...(restrictions.length > 0
      ? [
          'Each of these takes points if it is broken, down to a mark of 0.',
          table(['Rule', 'Points', 'What is asked'], restrictions.map(rowOf)),
        ]
      : []),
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

function sentenceOf(meaning: string): string {
  // A key's or a symbol's letter keeps its case.
  const text = /^w,/.test(meaning)
    ? `The keys ${meaning}`
    : meaning.replace(/^\p{Ll}(?! (starts|stays|cannot))/u, (letter) => letter.toUpperCase());
  return `${escaped(text.replace(/\.$/, ''))}.`;
}
