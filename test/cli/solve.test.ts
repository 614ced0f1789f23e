import { expect, test } from 'vitest';
import { hunter, shell } from '../support/binary.ts';
import { expectRefusal } from '../support/refusal.ts';

test('its script wins the game', async () => {
  const line = 'hunter solve diamonds --seed 7 < /dev/null | hunter diamonds --seed 7';
  expect(await shell(line)).toMatchObject({
    stderr: '',
    stdout: expect.stringMatching(/all the diamonds!$/),
  });
});

test.concurrent.for([
  ['\ufeff0, 3\r\n2\r\né d', '\nd\nd\n'],
  ['0 3 2\n', 'd\nd\nd\n'],
  ['0 1 2 d and more', ''],
])('prints %j as given, then the moves', async ([input, moves]) => {
  const { stdout, exitCode } = await hunter(['solve', 'maze'], { input, encoding: 'buffer' });
  expect(Buffer.from(stdout).toString()).toBe(input + moves);
  expect(exitCode).toBe(0);
});

test.concurrent.for([
  ['detector --attempts 1', 'oops 50 50', 'the script loses'],
  ['diamonds --diamonds 0,0 0,2 5,5 7,7 9,9 --guards 1,0 0,1 5,6 7,8 9,8', '', 'cannot be reached'],
])('%s with no win left says why, with status 1', async ([line, input, cause]) => {
  const { stdout, stderr, exitCode } = await hunter(['solve', ...line.split(' ')], { input });
  expect({ stdout, exitCode }).toEqual({ stdout: '', exitCode: 1 });
  expect(stderr).toMatch(new RegExp(`^hunter: no win is left: .*${cause}.*\n$`));
});

test.concurrent.for([
  ['solve', '', 'name the game first'],
  ['solve maez', '', 'Did you mean maze?'],
  ['solve maze', '5 5', 'set-up must come first'],
  ['solve maze', '5 5 0\n\0', 'line 2 is not UTF-8'],
])('%s on %j is refused', async ([line, input, cause]) => {
  expectRefusal(await hunter(line.split(' '), { input }), cause);
});

test('an endless script is refused', async () => {
  expectRefusal(await shell('yes x | hunter solve maze', { stripFinalNewline: false }), '32 MiB');
});
