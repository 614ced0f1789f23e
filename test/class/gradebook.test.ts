import { beforeEach, expect, test } from 'vitest';
import { needsCompiler } from '../support/c.ts';
import { expectRefusal } from '../support/refusal.ts';
import { handIn, right, termWith, wrong } from '../support/term.ts';

beforeEach(needsCompiler);

const worksheet = (...cells) =>
  [
    'Identifier,Full name,Grade,Maximum grade,Grade can be changed',
    ...['Ann', 'Bob', 'Cem'].map((name, index) => `Participant 1${index},${name},${cells[index]}`),
  ].join('\n');
const MOODLE = Object.fromEntries(
  ['Ann', 'Bob', 'Cem'].map((name, index) => [handIn(name, `1${index}`), wrong]),
);
const gradesOf = (term, title = 'Grade') =>
  term.rowsOf('out/gradebook.csv').map((row) => row[title]);

test('a hand mark and a locked row stay, and our own earlier mark is replaced', async () => {
  const term = termWith({ ...MOODLE, 's.csv': worksheet(',10,Yes', '4,10,Yes', ',10,No') });
  const { stdout } = await term.run('--gradebook s.csv');
  expect(stdout).toMatch(/in the column "Grade".*by hand: Bob \(4, not 9\).*locked row: Cem/s);
  expect(gradesOf(term)).toEqual(['9', '4', '']);

  term.write('s.csv', worksheet('9.00,10,Yes', '4.00,10,Yes', ',10,Yes'));
  term.decide('Ann,adjust,5,', 'Bob,adjust,5,');
  await term.run('--gradebook s.csv');
  expect(gradesOf(term)).toEqual(['9.5', '4.00', '9']);
});

test('a mark that was typed into gradebook.csv stays there', async () => {
  const term = termWith({ ...MOODLE, 's.csv': worksheet(',10,Yes', ',10,Yes', ',10,Yes') });
  await term.run('--gradebook s.csv');
  term.write('out/gradebook.csv', term.read('out/gradebook.csv').replace('Bob,9', 'Bob,7'));
  term.decide('Ann,adjust,5,');
  for (const more of ['--gradebook s.csv', '']) {
    await term.run(more);
    expect(gradesOf(term)).toEqual(['9.5', '7', '9']);
  }
});

const canvas = (possible, cell = '') => ({
  'd/leeann_101_9001_maze.c': wrong,
  'd/roebob_102_9002_maze.c': right,
  's.csv': `Student,ID,Section,Maze (77)\n    Points Possible,,,${possible}\n"Lee, Ann",101,A,\n"Roe, Bob",102,A,${cell}\n`,
});

test('"Points Possible" of 0 gives unscaled marks and says so, and EX stays', async () => {
  const term = termWith(canvas('0.00', 'EX'));
  expect((await term.run('--gradebook s.csv')).stdout).toMatch(/unscaled.*Roe, Bob \(EX/s);
  expect(gradesOf(term, 'Maze (77)')).toEqual(['0.00', '90', 'EX']);
});

test('"Points Possible" that cannot be read is refused', async () => {
  expectRefusal(await termWith(canvas('ten')).run('--gradebook s.csv'), 'Points Possible');
});
