import { appendFileSync, cpSync, readdirSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { hunter } from '../support/binary.ts';
import { startReview } from '../support/browser.ts';
import { needsCompiler } from '../support/c.ts';
import { decisionLines, post, press, seen, withBrowser } from '../support/pages.ts';
import { expectRefusal } from '../support/refusal.ts';
import { handIn, right, termWith, wrong } from '../support/term.ts';

beforeEach(needsCompiler);
const open = withBrowser();

const NAMES = ['Ann', 'Bob', 'Cy', 'Di'];
const SHEET = `Identifier,Full name,Status,Group,Marker,Grade,Maximum Grade
Participant 1,Ann,Submitted,A,Kim Second,,100
Participant 2,Bob,Submitted,B,Jo First,,100
Participant 3,Cy,Submitted,A,Kim Second,,100
Participant 4,Di,Submitted,A,,,100
`;

async function sharedTerm(more = '') {
  const sources = NAMES.map((name, id) => [handIn(name, id + 1), id === 3 ? wrong : right]);
  const term = termWith({
    ...Object.fromEntries(sources),
    'c.yaml': 'criteria: { style: 10 }',
    's.csv': SHEET,
  });
  await term.run('--course c.yaml --gradebook s.csv');
  const run = (line) => hunter(line.split(' '), { cwd: term.cwd });
  expect((await run(`share out --among first,second --out s ${more}`.trim())).exitCode).toBe(0);
  return {
    ...term,
    command: run,
    merge: () => run('merge out s/first s/second'),
    add: (folder, ...lines) =>
      appendFileSync(term.at(`${folder}/decisions.csv`), `${lines.join('\n')}\n`),
  };
}

test.for([
  ['', ['Ann', 'Bob']],
  ['--split marker', ['Bob', 'Di']],
  ['--split group', ['Ann', 'Cy', 'Di']],
])('a share has only its own students, with "%s"', async ([option, names]) => {
  const term = await sharedTerm(option);
  expect(term.rowsOf('s/first/marks.csv').map(({ student }) => student)).toEqual(names);
  for (const other of NAMES.filter((name) => !names.includes(name)))
    expect(term.read('s/first/record/class.json')).not.toContain(other);
  expect(readdirSync(term.at('s/first/record'))).not.toContain('sheets');
  expectRefusal(await term.command('share out --among first --out s'), 'may hold decisions');
});

test('a merge brings decisions and mends, changes nothing the second time, and later brings what is new', async () => {
  const term = await sharedTerm();
  term.add('s/first', '1,style,7,Tidy', '2,adjust,-5,');
  const review = await startReview(term.cwd, 's/second');
  const mend = await (
    await post(review.address, 'students/1/mend', { files: { 'maze.c': right } })
  ).json();
  await post(review.address, 'decide', [
    { key: 'id 4', topic: 'mend', was: [], now: [{ rule: mend, points: -2, comment: '' }] },
  ]);
  await review.stop();
  cpSync(term.at('s/first'), term.at('old'), { recursive: true });

  expect((await term.merge()).stdout).toContain('s/first: 2 new decisions.');
  expect(term.marks()).toEqual({ Ann: 107, Bob: 95, Cy: 100, Di: 98 });
  const before = decisionLines(term);
  expect((await term.merge()).stdout).toContain('s/first: nothing new.');
  expect(decisionLines(term)).toEqual(before);

  term.write('s/first/decisions.csv', 'student,rule,points,comment\n1,style,8,Tidy\n');
  await term.merge();
  expect(term.marks()).toMatchObject({ Ann: 108, Bob: 100 });
  expect(term.read('out/reports/Ann_1.report.txt')).not.toMatch(/first$|first:/m);
  expectRefusal(await term.command('merge out old'), 'older copy');
});

test("a marker's line for everyone is named, and reaches nobody", async () => {
  const term = await sharedTerm();
  term.add('s/first', '*,adjust,-5,Strict');
  for (const _time of [1, 2])
    expect((await term.merge()).stdout).toContain(
      'Not taken, since * is the whole class here: adjust -5 (Strict)',
    );
  expect(term.marks()).toEqual({ Ann: 100, Bob: 100, Cy: 100, Di: 90 });
  const review = await startReview(term.cwd, 's/first');
  await press(await open(review.address), 'f', 'publish nothing from it');
  await review.stop();
});

test('two decisions that differ are both kept, and the mark waits for a choice', async () => {
  const term = await sharedTerm();
  term.add('out', '1,style,9,', '2,adjust,-10,Late', '3,style,5,');
  term.add('s/first', '1,style,4,', '2,adjust,-10,Too late');
  term.add('s/second', '3,style,5,', '4,style,2,');
  term.download({ [handIn('Di', 4)]: right });
  await term.run();
  const { stdout } = await term.merge();
  expect(stdout).toContain('Ann: this folder has style 9, and first has style 4');
  expect(stdout).toMatch(/second look:\n {2}Di: style 2/);
  expect(term.marks()).toEqual({ Ann: 'none', Bob: 'none', Cy: 105, Di: 102 });

  const review = await startReview(term.cwd);
  const page = await open(review.address);
  await press(page, 'n');
  await press(page, 'y', 'Ann has 104');
  await press(page, 'v');
  await seen(page, '4.0 (1 student)');
  await review.stop();
  term.write(
    'out/decisions.csv',
    term.read('out/decisions.csv').replace('2,adjust,-10,Late\n', ''),
  );
  await term.merge();
  expect(term.marks()).toMatchObject({ Ann: 104, Bob: 90 });
});

test("* decides for everyone, a student's own line wins, and no unmarked hand-in gets a mark by it", async () => {
  const term = termWith({
    [handIn('Ann', 1)]: wrong,
    [handIn('Bob', 2)]: wrong,
    [handIn('Cy', 3)]: right,
    [handIn('Di', 4, 'essay.pdf')]: 'x',
  });
  await term.run();
  term.decide('*,start,6,Unclear', '*,adjust,2,', '2,start,0,', '3,adjust,-20%,Two days late');
  expect((await term.again()).stdout).toMatch(/do not get the one for everyone:\n {2}Cy/);
  expect(term.marks()).toEqual({ Ann: 98, Bob: 92, Cy: 76.8, Di: 'none' });
  term.decide('1,start,50%,');
  expectRefusal(await term.again(), 'only adjust takes a percentage');
});
