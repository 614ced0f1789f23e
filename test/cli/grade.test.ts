import { describe, expect, test } from 'vitest';
import { needsCompiler, solutionOf } from '../support/c.ts';
import { folderWith } from '../support/folders.ts';
import { grade } from '../support/grading.ts';
import { expectRefusal } from '../support/refusal.ts';
import { inTerminal } from '../support/terminal.ts';

test.for([
  ['mace a.c', 'Did you mean maze?'],
  ['maze', 'say what to grade'],
  ['maze --', 'say what to grade'],
  ['maze a.c -- true', 'say what to grade'],
  ['maze a.c b.c', 'cannot grade b.c: no such file'],
  ['maze -- ./nothing', 'cannot run "./nothing": no such file'],
  ['maze -- ./a.c', 'cannot run "./a.c": permission denied'],
  ['maze --case step-rihgt a.c', 'Did you mean step-right?'],
  ['maze --ignore blank-lines,whitespace a.c', 'Did you mean white-space?'],
  ['maze --format xlsx a.c', 'Choose from text, csv, gradescope'],
  ['maze --timeout 0 a.c', '--timeout takes seconds'],
  ['maze --jobs 0 a.c', '--jobs takes a whole number'],
  ['maze --reports a.c/r a.c', 'cannot write reports into a.c/r'],
])('grade %s is refused', async ([line, cause]) => {
  expectRefusal(await grade(line, { 'a.c': '' }), cause);
});

test('a missing compiler is refused, but a command needs none', async () => {
  const env = { CC: 'no-such-cc' };
  expectRefusal(
    await grade('maze a.c', { 'a.c': '' }, env),
    'cannot run the C compiler "no-such-cc"',
  );
  expect((await grade('maze --jobs 999 -- true --help', {}, env)).stdout).toContain('passed 0 of');
});

describe('with a compiler', () => {
  test('bad CFLAGS are not blamed on the students', async (context) => {
    needsCompiler(context);
    expectRefusal(
      await grade('maze a.c', { 'a.c': '' }, { CFLAGS: '--no-such-flag' }),
      'check CC and CFLAGS',
    );
  });

  test('a class shows its progress on a terminal', async (context) => {
    needsCompiler(context);
    const cwd = folderWith({ 'a.c': solutionOf('maze'), 'b.c': solutionOf('maze') });
    const terminal = inTerminal('grade maze a.c b.c', { cwd });
    await terminal.isGivenBack(0);
    expect(terminal.raw()).toContain('Graded 1 of 2 submissions');
    expect(terminal.text()).not.toContain('Graded');
  });
});

test.for([
  ['a.c a.c', 'takes one submission'],
  ['missing.c', 'no such file'],
])('Gradescope gets its JSON when grading %s is refused', async ([paths, cause]) => {
  const { stdout, exitCode } = await grade(`maze --format gradescope ${paths}`, { 'a.c': '' });
  expect(JSON.parse(stdout).tests).toMatchObject([
    { name: 'not marked', output: expect.stringContaining(cause) },
  ]);
  expect(exitCode).toBe(2);
});
