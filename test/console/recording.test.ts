import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hunter } from '../support/binary.ts';
import { folderWith } from '../support/folders.ts';
import { replayedCase } from '../support/recorded.ts';
import { expectRefusal } from '../support/refusal.ts';

test.for([
  ['diamonds --reveal', 'UP dwon \x1b[B', 'w\ndwon\ns\n', /^--reveal --seed \d+\n$/],
  ['maze', '0,2,2,d;d left over', '0 2\n2\n,\nd\n;\nd\n', /^$/],
  ['detector --at random --seed 7', '80, 5,, 100', '80,\n5,,\n100\n', /^--at random --seed 7\n$/],
])('a piped %s is recorded as a case', async ([line, input, script, args]) => {
  const cwd = folderWith();
  const words = line.split(' ');
  const { stdout } = await hunter([...words, '--record', 'case'], { cwd, input });
  expect(await replayedCase(words[0], cwd)).toEqual({
    script,
    args: expect.stringMatching(args),
    transcript: stdout,
  });
});

test.for(['case.in', 'case.args', 'case.out'])('%s is never overwritten', async (file) => {
  const cwd = folderWith({ [file]: 'mine' });
  expectRefusal(await hunter(['--record', 'case'], { cwd }), `${file}: file already exists`);
  expect(readdirSync(cwd)).toEqual([file]);
  expect(readFileSync(join(cwd, file), 'utf8')).toBe('mine');
});

test.for([
  ['--record nowhere/case', 'nowhere/case.in: no such file'],
  ['--record ./', 'not a folder'],
  ['--record case --seed x', '--seed takes'],
])('%s is refused, and leaves no file', async ([line, cause]) => {
  const cwd = folderWith();
  expectRefusal(await hunter(line.split(' '), { cwd }), cause);
  expect(readdirSync(cwd)).toEqual([]);
});
