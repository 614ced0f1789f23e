import { readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { needsCompiler } from '../support/c.ts';
import { expectRefusal } from '../support/refusal.ts';
import { handIn, right, termWith, wrong } from '../support/term.ts';

beforeEach(needsCompiler);

const CLASS = {
  [handIn('Ann Lee', 11)]: right,
  [handIn('Bob Roe', 12)]: wrong,
  [handIn('Bob Roe', 13)]: right,
  's.csv': `Identifier,Full name,Grade,Maximum grade,Feedback comments
Participant 11,Ann Lee,,10,
Participant 12,Bob Roe,,10,
Participant 13,Bob Roe,,10,\n`,
};
const marksOf = (term) => term.rowsOf('out/marks.csv').map(({ mark }) => Number(mark));

test('decisions reach every output, and no run changes them', async () => {
  const term = termWith(CLASS);
  await term.run('--gradebook s.csv');
  expect(term.read('out/decisions.csv').replace('\ufeff', '')).toBe(
    'student,rule,points,comment\n',
  );

  term.decide('12,start,10,Appeal upheld', '13,adjust,-110,Late', 'ann lee,,,Neat <b>work');
  const typed = term.read('out/decisions.csv');
  expect((await term.run('--gradebook s.csv')).stdout).toContain('Judged now: 0 of 3');
  expect(marksOf(term)).toEqual([100, 100, 0]);
  expect(term.rowsOf('out/gradebook.csv')).toMatchObject([
    { Grade: '10', 'Feedback comments': expect.stringContaining('Neat') },
    { Grade: '10', 'Feedback comments': expect.stringContaining('Appeal upheld') },
    { Grade: '0' },
  ]);
  expect(term.read('out/reports/Bob_Roe_12.report.txt')).toMatch(/teacher.*Appeal upheld/is);
  expect(term.read('out/index.html')).toContain('Neat \\u003cb>work');
  expect(term.read('out/decisions.csv')).toBe(typed);
});

test('the file is read as Excel saves it', async () => {
  const term = termWith(CLASS);
  await term.run();
  term.write('out/decisions.csv', '\ufeffStudent;Rule;Points;Comment\r\n;;;\r\n12;START;7,5;\r\n');
  await term.run();
  expect(marksOf(term)).toEqual([100, 97.5, 100]);
});

test('a wrong line is named with a suggestion, and the outputs stay', async () => {
  const term = termWith(CLASS);
  await term.run();
  const before = readFileSync(term.at('out/feedback.zip'));
  for (const [line, advice] of [
    ['12,strat,5,', 'Did you mean start?'],
    ['An Lee,,,Neat', 'Did you mean 11 (Ann Lee)?'],
    ['Bob Roe,,,Neat', 'give the id, 12 (Bob Roe) or 13 (Bob Roe)'],
    ['12,start,11,', 'give 0 to 10'],
    ['12,start,five,', 'points take a number'],
    ['12,,5,', "points need a rule's name"],
    ['11,win,2,', 'line 2 decides this otherwise'],
  ]) {
    term.decide('11,win,1,', line);
    const result = await term.run();
    expectRefusal(result, advice);
    expect(result.stderr).toContain('line 3');
  }
  expect(readFileSync(term.at('out/feedback.zip'))).toEqual(before);
});

test('a decision on an earlier hand-in still counts, and is listed', async () => {
  const term = termWith(CLASS);
  await term.run();
  term.decide('12,start,5,Nearly');
  term.download({ [handIn('Bob Roe', 12)]: `${right}\n` });
  for (const _again of [1, 2])
    expect((await term.run()).stdout).toMatch(/second look:\n {2}Bob Roe \(12\): start/);
  expect(marksOf(term)).toEqual([100, 95, 100]);
});

test('several programs with different marks wait until one is chosen', async () => {
  const example = { [handIn('Bob Roe', 12, 'example.c')]: right };
  const term = termWith({ ...CLASS, ...example });
  const gradeOfBob = () => term.rowsOf('out/gradebook.csv')[1].Grade;
  expect((await term.run('--gradebook s.csv')).stdout).toContain('90 of 100:  12,maze.c,,');
  expect(gradeOfBob()).toBe('');
  term.decide('12,maze.c,,');
  await term.run('--gradebook s.csv');
  expect(gradeOfBob()).toBe('9');
});
