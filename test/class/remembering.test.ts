import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import { hunter } from '../support/binary.ts';
import { startReview } from '../support/browser.ts';
import { needsCompiler } from '../support/c.ts';
import { folderWith } from '../support/folders.ts';
import { grade, mazeAround } from '../support/grading.ts';
import { post } from '../support/pages.ts';
import { expectRefusal } from '../support/refusal.ts';
import { handIn, right, termWith, wrong } from '../support/term.ts';

beforeEach(needsCompiler);

const CLASS = { [handIn('Ann', 11)]: right, [handIn('Bob', 12)]: wrong };
const SHEET =
  'Identifier,Full name,Grade,Maximum grade\nParticipant 11,Ann,,10\nParticipant 12,Bob,,10\n';
const ONE_CASE = '--case step-up';

test('the folder keeps its course, options and sheet, and says what a run replaces', async () => {
  const course = 'wording: { won: Tebrikler }\ncriteria: { style: 0 }\n';
  const turkish = right.replace('Congratulations! You found the treasure!', 'Tebrikler');
  const term = termWith({ ...CLASS, 'c.yaml': course, 's.csv': SHEET });
  await term.run('--course c.yaml --gradebook s.csv --timeout 3');
  for (const name of ['c.yaml', 's.csv']) rmSync(term.at(name));
  term.download({ [handIn('Bob', 12)]: turkish });
  const { stdout } = await term.again('--class d');
  expect(stdout).toContain('Judged now: 1 of 2');
  expect(stdout).not.toContain('Settings that changed');
  expect(stdout).toContain('Moodle skips its corrections');
  expect(term.rowsOf('out/gradebook.csv').map(({ Grade }) => Grade)).toEqual(['9.5', '10']);

  expect((await term.again('--forget course,timeout')).stdout).toMatch(
    /Judged now: 2 of 2.*\n.*--course \(c\.yaml to none\), --timeout \(3 to 2\), the course's wording\n.*Ann \(95 to 100\)/,
  );
  expectRefusal(await hunter(['grade', '--out', 'new'], { cwd: term.cwd }), 'no marked class yet');
});

test('a change of points judges nobody again, unless a rule was never judged', async () => {
  const term = termWith({ ...CLASS, 'c.yaml': 'marks: { start: 0, wording: 0 }' });
  await term.run('--course c.yaml');
  for (const [course, judged, bob] of [
    ['marks: { start: 20, wording: 0 }', 0, 85],
    ['marks: { start: 20 }', 2, 90],
    ['marks: { wording: 0 }', 0, 85],
    ['restrictions: { no-arrays: 5 }', 2, 85],
    ['restrictions: { no-arrays: 7 }', 0, 83],
  ]) {
    term.write('c.yaml', course);
    expect((await term.again('--course c.yaml')).stdout).toContain(`Judged now: ${judged} of 2`);
    expect(term.marks().Bob).toBe(bob);
  }
});

test("it keeps the teacher's own cases, and names them if they are damaged", async () => {
  const term = termWith({ ...CLASS, 'mine/corner.in': '0 0\n1\nx\n' });
  await term.run('--cases mine');
  rmSync(term.at('mine'), { recursive: true });
  term.download({ [handIn('Cem', 13)]: `${right}\n` });
  await term.run();
  expect(term.marks()).toEqual({ Ann: 1, Bob: 0, Cem: 1 });
  term.write(`out/record/cases/${readdirSync(term.at('out/record/cases'))[0]}/corner.in`, '');
  expectRefusal(await term.again(), 'give --cases again');
});

test('a run without the $CFLAGS that marked the class judges nobody by other flags', async () => {
  const term = termWith(CLASS);
  const withFlags = (CFLAGS) =>
    hunter(`grade maze ${ONE_CASE} --class d --out out`.split(' '), {
      cwd: term.cwd,
      env: { CFLAGS },
    });
  await withFlags('-O1');
  expect((await term.again()).stdout).toContain('Judged now: 0 of 2');
  term.download({ [handIn('Cem', 13)]: `${right}\n` });
  expectRefusal(await term.run(), 'set them again');
  expect((await withFlags('')).stdout).toContain('Judged now: 3 of 3');
});

test('an old download undoes no resubmission, though it has the same name', async () => {
  const term = termWith(CLASS);
  await term.run();
  term.download({ [handIn('Bob', 12)]: right });
  await term.run();
  term.download(CLASS);
  expect((await term.run()).stdout).toContain('than this download, and keeps it: Bob');
  expect(term.marks().Bob).toBe(100);
});

test('starter code and a small test are no versions, and hide no compile error', async () => {
  const test = 'int main(void) { return 0; }';
  const term = termWith({
    [handIn('Ann', 11)]: right.replace('return number;', 'return number'),
    [handIn('Ann', 11, 'x.c')]: test,
    [handIn('Bob', 12)]: wrong,
    [handIn('Bob', 12, 'given.c')]: `// Bob\n${right}`,
    [handIn('Cem', 13)]: test,
    [handIn('Cem', 13, 'example.c')]: `${right} int other;`,
    'given.c': right,
    'c.yaml': 'starter: given.c',
  });
  await term.run('--course c.yaml');
  expect(term.rowsOf('out/marks.csv').map(({ mark, notes }) => `${mark}|${notes}`)).toEqual([
    '0|does not compile; set aside: x.c (a small test)',
    '90|set aside: given.c (the starter code)',
    '|2 versions whose marks differ',
  ]);
});

test('Gradescope asks for one version, and scores neither', async () => {
  const { stdout } = await grade('maze --format gradescope s', { 's/a.c': right, 's/b.c': wrong });
  expect(JSON.parse(stdout).tests).toMatchObject([
    { name: 'not marked', score: 0, output: expect.stringContaining('Hand in only the one') },
  ]);
});

test('what the clock ends is not marked, and is tried again', async () => {
  const term = termWith({ [handIn('Ann', 11)]: mazeAround('pause()') });
  await term.run(`${ONE_CASE} --timeout 0.1`);
  expect(term.rowsOf('out/marks.csv')).toMatchObject([
    { mark: '', 'step-up': '', notes: expect.stringContaining('by the clock') },
  ]);
  expect((await term.again()).stdout).toContain('Judged now: 1 of 1');
});

test('a macro that pastes without end costs its student a note, and nobody else anything', async () => {
  const levels = Array.from({ length: 31 }, (_, n) => `#define P${n + 1}(x) P${n}(x##x)\n`);
  const bomb = `#define P0(x) x\n${levels.join('')}#ifndef __VERSION__\nint P31(x);\n#endif\n`;
  const term = termWith({ ...CLASS, [handIn('Cem', 13)]: bomb + right });
  await term.run(ONE_CASE);
  expect(term.marks()).toEqual({ Ann: 1, Bob: 1, Cem: 1 });
  expect(term.rowsOf('out/marks.csv')[2].notes).toContain('too long a name');
});

test('each damaged file of the record is made again, or named with the remedy', async () => {
  const term = termWith({ ...CLASS, 's.csv': SHEET });
  await term.run(`${ONE_CASE} --gradebook s.csv`);
  const marks = term.read('out/marks.csv');
  const firstIn = (folder) => `${folder}/${readdirSync(term.at(`out/record/${folder}`))[0]}`;
  for (const damage of ['{}', '{"versions":[{"name":"a","findings":[],"making":{}}]}', '[1'])
    for (const name of [firstIn('results'), firstIn('prints')]) {
      term.write(`out/record/${name}`, damage);
      await term.again();
      expect(term.read('out/marks.csv')).toBe(marks);
    }
  for (const [name, damaged, remedy] of [
    ['class.json', () => '{}', 'put back a copy'],
    [
      'class.json',
      (text) => text.replace('"Ann_11.', String.raw`"x\\..\\..\\y.`),
      'put back a copy',
    ],
    ['teacher.json', () => '{}', 'put back a copy'],
    [firstIn('sheets'), () => '{}', 'give the sheet again'],
  ]) {
    const whole = term.read(`out/record/${name}`);
    term.write(`out/record/${name}`, damaged(whole));
    const result = await term.again();
    expectRefusal(result, remedy);
    expect(result.stderr).toContain(name);
    term.write(`out/record/${name}`, whole);
  }
});

test('an output that cannot be replaced is named, and the others are brought up to date', async () => {
  const term = termWith({ ...CLASS, 's.csv': SHEET });
  await term.run('--gradebook s.csv');
  rmSync(term.at('out/marks.csv'));
  mkdirSync(term.at('out/marks.csv'));
  term.decide('12,start,held,');
  expectRefusal(await term.again(), 'cannot replace out/marks.csv');
  expect(term.rowsOf('out/gradebook.csv')[1].Grade).toBe('10');
  rmSync(term.at('out/marks.csv'), { recursive: true });
  expect((await term.again()).stdout).toContain('Bob (90 to 100)');
});

test("the next run removes a killed run's temporary folder", async () => {
  const [cwd, TMPDIR] = [folderWith({ 'a.c': mazeAround('pause()'), 'b.c': right }), folderWith()];
  const run = (file) =>
    hunter(['grade', 'maze', '--case', 'step-up', file], { cwd, env: { TMPDIR } });
  const killed = run('a.c');
  await vi.waitFor(() => expect(readdirSync(TMPDIR)).toHaveLength(1), 30_000);
  await run('b.c');
  expect(readdirSync(TMPDIR)).toHaveLength(1);
  killed.kill('SIGKILL');
  await killed;
  await run('b.c');
  expect(readdirSync(TMPDIR)).toEqual([]);
});

test("a copy that another compiler judged is judged again by the folder's", async () => {
  const term = termWith({ [handIn('Ann', 11)]: wrong });
  await term.run(ONE_CASE);
  const { address, stop } = await startReview(term.cwd, 'out', {}, ['--compiler', 'embedded']);
  const rule = await (
    await post(address, 'students/0/mend', { files: { 'maze.c': right } })
  ).json();
  await post(address, 'decide', [
    { key: 'id 11', topic: 'mend', was: [], now: [{ rule, comment: '' }] },
  ]);
  await stop();
  expect(term.read('out/reports/Ann_11.report.txt')).toContain('embedded');
  expect((await term.again()).stdout).toContain('Judged now: 1 of 1');
  expect(term.read('out/reports/Ann_11.report.txt')).not.toContain('embedded');
});
