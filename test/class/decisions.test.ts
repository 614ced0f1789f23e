import { readFileSync, rmSync } from 'node:fs';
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
  expect(term.rowsOf('out/marks.csv')[1]).toMatchObject({ mark: '', start: '' });
  term.decide('12,maze.c,,');
  await term.run('--gradebook s.csv');
  expect(gradeOfBob()).toBe('9');
});

const worth = (points) => `marks: { start: ${points} }\n`;

async function decidedTerm(...lines) {
  const term = termWith({ ...CLASS, 'c.yaml': worth(10) });
  await term.run('--gradebook s.csv --course c.yaml');
  term.decide(...lines);
  await term.again();
  const underPoints = (points) => {
    term.write('c.yaml', worth(points));
    return term.again('--course c.yaml');
  };
  return { term, underPoints, bob: () => term.rowsOf('out/marks.csv')[1] };
}

test("held and broken follow the rule's points, and count for nothing at 0", async () => {
  const { term, underPoints } = await decidedTerm('12,start,Held,Appeal', '13,start,broken,');
  for (const points of [20, 5]) {
    await underPoints(points);
    expect(marksOf(term)).toEqual([90 + points, 90 + points, 90]);
  }
  expect((await underPoints(0)).stdout).toMatch(
    /count for nothing.*\n {2}Bob Roe \(12\): start held/,
  );
  expect(marksOf(term)).toEqual([90, 90, 90]);
  await underPoints(10);
  expect(marksOf(term)).toEqual([100, 100, 90]);
});

test('a number under a rule whose points changed waits, until it is given anew', async () => {
  const { term, underPoints, bob } = await decidedTerm('12,start,8,Nearly');
  for (const points of [5, 20]) {
    expect((await underPoints(points)).stdout).toContain('You gave 8 when start was worth 10');
    expect([bob().mark, term.rowsOf('out/gradebook.csv')[1].Grade]).toEqual(['', '']);
  }
  term.decide('12,start,8,Nearly!');
  await term.again();
  expect(bob().mark).toBe('');
  for (const [points, mark] of [
    ['8 of 20', '98'],
    ['16', '106'],
  ]) {
    term.decide(`12,start,${points},Nearly`);
    await term.again();
    expect(bob().mark).toBe(mark);
  }
});

test('a decision that vanishes is named and kept, and a missing file drops none', async () => {
  const { term } = await decidedTerm('12,start,held,"Appeal, upheld"', '11,adjust,-5,Late');
  rmSync(term.at('out/decisions.csv'));
  term.write('out/decisions (conflicted copy).csv', 'student,rule,points,comment\n');
  expect((await term.again()).stdout).toMatch(
    /written again with its 2 decisions.*conflicted copy\)\.csv is not read/s,
  );
  expect(marksOf(term)).toEqual([95, 100, 100]);

  term.decide('11,adjust,-5,Late');
  expect((await term.again()).stdout).toMatch(
    /kept\/decisions\.csv:\n {2}Bob Roe \(12\): start held/,
  );
  expect(marksOf(term)).toEqual([95, 90, 100]);
  term.decide('11,adjust,-5,Late', term.read('out/kept/decisions.csv').split('\n')[1]);
  expect((await term.again()).stdout).not.toContain('are gone');
  expect(marksOf(term)).toEqual([95, 100, 100]);
});

test("mending a comment's typo does not clear a second look, and new points do", async () => {
  const { term } = await decidedTerm('12,start,5,Naerly');
  term.download({ [handIn('Bob Roe', 12)]: `${wrong}\n` });
  await term.run();
  term.decide('12,start,5,Nearly');
  const { stdout } = await term.again();
  expect(stdout).toContain('second look');
  expect(stdout).not.toContain('are gone');
  term.decide('12,start,6,Nearly');
  expect((await term.again()).stdout).not.toContain('second look');
});

test('a bonus is no mark for a hand-in that can no longer be judged', async () => {
  const { term, bob } = await decidedTerm('12,adjust,5,Bonus');
  term.download({ [handIn('Bob Roe', 12, 'maze.pdf')]: '' });
  await term.run();
  expect(bob()).toMatchObject({ mark: '', start: '' });
  term.decide('12,adjust,5,Bonus', '12,adjust,40,Read by hand');
  await term.again();
  expect(bob().mark).toBe('45');
});
