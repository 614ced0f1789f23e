import { expect, test } from 'vitest';
import { columnsOf } from '../../src/assignments/assignment.ts';
import { assignmentOf } from '../../src/assignments/index.ts';
import { GAMES } from '../../src/games/index.ts';
import { hunter } from '../support/binary.ts';
import { folderWith } from '../support/folders.ts';

async function handoutOf(game, course) {
  const cwd = folderWith({ 'c.yaml': course ?? '' });
  const { stdout, stderr } = await hunter(
    ['handout', game, ...(course ? ['--course', 'c.yaml'] : [])],
    { cwd },
  );
  expect(stderr).toBe('');
  return stdout;
}

test.for(GAMES.map((game) => [game.name, game]))(
  '%s: it lists just the rules that are worth points',
  async ([name, game]) => {
    const worth = columnsOf(assignmentOf(game)).map((each) => [
      each.name,
      each.deduction ?? each.points,
    ]);
    const rows = [...(await handoutOf(name)).matchAll(/^\| `(.+?)` \| -?(\d+) \|/gm)];
    expect(rows.map(([, rule, points]) => [rule, Number(points)])).toEqual(worth);
  },
);

test("it has a course's numbers, words, points, criteria and restrictions", async () => {
  const handout = await handoutOf(
    'diamonds',
    `numbers: { rows: 8, columns: 12, start: "5,3", diamonds: 4, lives: 1 }
wording: { won: "Tebrikler \`\`\` bitti", hunter: A }
marks: { hidden: 0, wording: 10 }
criteria: { style: "10 a | b" }
restrictions: { "no-<string.h>": 5 }`,
  );
  for (const text of [
    '8 rows and 12 columns, you hide 4 diamonds',
    'He has 1 life:',
    'The hunter starts on 5,3.',
    'There are 115 points.',
    '| `style` | 10 | A \\| b.',
    '| `no-<string.h>` | -5 |',
    '````text\nFind the 4 diamonds',
    '"Tebrikler ``` bitti"',
    '- - - A - - - - - - - - \n',
    '--course c.yaml',
  ])
    expect(handout).toContain(text);
  expect(handout).not.toMatch(/`hidden`|2,4|The language/);
});

test('the maze fixes only the sentences that the judge sees', async () => {
  const handout = await handoutOf('maze');
  expect(handout).toContain('right): "\n');
  expect(handout).not.toContain('The row must be');
});
