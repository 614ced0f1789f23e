import { existsSync, readdirSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { hunter } from '../support/binary.ts';
import { needsCompiler } from '../support/c.ts';
import { zipOf } from '../support/downloads.ts';
import { mazeAround } from '../support/grading.ts';
import { expectRefusal } from '../support/refusal.ts';
import { handIn, right, termWith, wrong } from '../support/term.ts';

beforeEach(needsCompiler);

const CLASS = { [handIn('Ann', 11)]: right, [handIn('Bob', 12)]: wrong };

test('a later download merges, and an older one undoes nothing', async () => {
  const term = termWith(CLASS);
  await term.run();
  const late = {
    'Bob_12_assignsubmission_file/a.c': right,
    'Cem_13_assignsubmission_file/a.c': wrong,
  };
  term.write('late.zip', await zipOf(late));
  const words = 'grade maze --by rules --class late.zip --out out'.split(' ');
  expect((await hunter(words, { cwd: term.cwd })).stdout).toMatch(
    /New in the class: Cem\n.*: Bob\n.*Bob \(90 to 100\)/,
  );
  expect(term.marks()).toEqual({ Ann: 100, Bob: 100, Cem: 90 });
  expect(readdirSync(term.at('out/reports'))).toHaveLength(3);

  expect((await term.run()).stdout).toContain('has a later hand-in than this download');
  expect(term.marks()).toEqual({ Ann: 100, Bob: 100, Cem: 90 });
  expectRefusal(await term.run('', 'detector'), 'marks for maze, not detector');
});

test('the folder holds no path of the machine, and can be moved', async () => {
  const term = termWith({ ...CLASS, 'c.yaml': 'game: maze\nmarks: { start: 20, moves: 5 }\n' });
  await term.run();
  term.download({ [handIn('Ann', 11)]: right });
  const { stdout } = await term.run(`--course ${term.at('c.yaml')}`);
  expect(stdout).toMatch(/Marks that changed: Bob \(90 to 80\)/);

  const files = readdirSync(term.at('out'), { recursive: true })
    .map((name) => join('out', name))
    .filter((name) => statSync(term.at(name)).isFile());
  expect(files.filter((name) => term.read(name).includes(term.cwd))).toEqual([]);

  renameSync(term.at('out'), term.at('moved'));
  const words = 'grade maze --by rules --class d --out moved --course c.yaml'.split(' ');
  expect((await hunter(words, { cwd: term.cwd })).stdout).toContain('Judged now: 0 of 2');
});

test("an edited file is kept, and a stranger's is never replaced", async () => {
  const term = termWith({ ...CLASS, 'out/reports/mine.report.txt': 'mine' });
  await term.run();
  term.write('out/marks.csv', 'edited');
  expect((await term.run()).stdout).toContain('its copy is kept as out/kept/marks.csv');
  expect([term.read('out/kept/marks.csv'), term.read('out/reports/mine.report.txt')]).toEqual([
    'edited',
    'mine',
  ]);
  expectRefusal(await termWith({ ...CLASS, 'out/index.html': '' }).run(), 'not ours to replace');
});

test('the marked folder is no student of the folder around it', async () => {
  const term = termWith({ 'ann.c': right });
  for (const _again of [1, 2])
    await hunter('grade maze --by rules --class . --out out'.split(' '), { cwd: term.cwd });
  expect(term.marks()).toEqual({ ann: 100 });
});

describe('a run that is stopped', () => {
  const slowTerm = () =>
    termWith({ 'd/a.c': right, 'd/b.c': mazeAround('pause()') }, '--case step-up --jobs 1');
  const untilOneIsJudged = (term) =>
    vi.waitFor(
      () => expect(readdirSync(term.at('out/record/results'))[0]).toMatch(/json$/),
      30_000,
    );

  test('by Ctrl-C leaves the finished marks', async () => {
    const term = slowTerm();
    const grading = term.run('--timeout 50');
    await untilOneIsJudged(term);
    grading.kill('SIGINT');
    expect(await grading).toMatchObject({
      signal: 'SIGINT',
      stderr: expect.stringContaining('only 1 of 2'),
    });
    expect(term.marks()).toEqual({ a: 1 });
  });

  test('by a kill held the folder, blocks nothing, and is gone on from', async () => {
    const term = slowTerm();
    const grading = term.run('--timeout 50');
    await untilOneIsJudged(term);
    expectRefusal(await term.run('--timeout 50'), 'another run');
    grading.kill('SIGKILL');
    await grading;
    expect(existsSync(term.at('out/marks.csv'))).toBe(false);
    term.download({ 'd/a.c': right, 'd/b.c': wrong });
    expect((await term.run('--timeout 50')).stdout).toContain('Judged now: 1 of 2');
  });

  test('by a hang-up goes on', async () => {
    const term = slowTerm();
    const grading = term.run('--timeout 1');
    await untilOneIsJudged(term);
    grading.kill('SIGHUP');
    expect((await grading).exitCode).toBe(1);
    expect(term.marks()).toEqual({ a: 1, b: 'none' });
  });
});
