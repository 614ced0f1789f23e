import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { COMMANDS } from '../../src/cli/commands.ts';
import { hunter } from '../support/binary.ts';
import { expectRefusal } from '../support/refusal.ts';

const DIAMONDS = '--diamonds 0,2 4,1 8,3 8,7 1,8';

test.concurrent.for([
  ['mase', 'Did you mean maze?'],
  ['tetris', 'Choose from diamonds, maze, detector'],
  ['--sede 7', 'Did you mean --seed?'],
  ['-seed 7', 'Did you mean --seed?'],
  ['--verison', 'Did you mean --version?'],
  ['detector --attempt=3', 'Did you mean --attempts?'],
  ['maze --reveal', 'unknown option "--reveal"'],
  ['maze --\x1b[2J', '"--\\x1b[2J"'],
  ['--seed 7 maze', "the game's name comes first"],
  ['--seed', '--seed needs a value'],
  ['--seed --plain', '--seed needs a value'],
  ['--reveal=yes', '--reveal takes no value'],
  ['--seed -1', '--seed takes a whole number from 0 to 4294967295, not "-1"'],
  ['maze --seed 4294967296', '--seed takes a whole number'],
  ['--seed 1e3', '--seed takes a whole number'],
  [DIAMONDS, '--diamonds and --guards go together'],
  [`${DIAMONDS} --guards 1,3`, '--guards takes 5 cells, not 1'],
  [`${DIAMONDS} --guards 1,3 5,0 7,2 9,8 2,10`, 'from 0,0 to 9,9, not "2,10"'],
  [`${DIAMONDS} --guards 2,4 5,0 7,2 9,8 2,9`, 'where the hunter starts'],
  [`${DIAMONDS} --guards 0,2 5,0 7,2 9,8 2,9`, '0,2 is used twice'],
  [`${DIAMONDS} --guards 5,0 1,3 7,2 9,8 2,9`, 'guard 1 on 5,0 must be on one of the eight'],
  ['detector --board 0x5', '--board takes WIDTHxHEIGHT'],
  ['detector --board 1000001x300', 'at most 1000000'],
  ['detector --board 100x100', 'the default --at 92.5,110 leaves'],
  ['detector --board 10x10', 'the default --region 15x20 does not fit'],
  ['detector --detector 201x20', '--detector 201x20 does not fit'],
  ['detector --detector 15x20', 'larger in area'],
  ['detector --region 21x1', 'the default --detector 20x20 must be at least as wide'],
  ['detector --at 7.4,110', '--at 7.4,110 leaves'],
  ['detector --at middle', '--at takes X,Y'],
  ['detector --attempts 1001', '--attempts takes a whole number from 1 to 1000'],
])('hunter %j is refused', async ([line, cause]) => {
  expectRefusal(await hunter(line.split(' ')), cause);
});

test.concurrent.for([[], ...COMMANDS.map(({ name }) => [name])].map((words) => ({ words })))(
  'the help of $words leads with examples, and fits 80 columns',
  async ({ words }) => {
    const { stdout, exitCode } = await hunter([...words, '--help']);
    expect(stdout).toMatch(/^Examples:\n {2}hunter/);
    expect(stdout).not.toMatch(/.{81}/);
    expect(exitCode).toBe(0);
  },
);

test('--version prints the version', async () => {
  expect((await hunter(['--version'])).stdout).toBe(`${manifest.version}\n`);
});

test('a set field need not be winnable, and draws nothing', async () => {
  const line = '--diamonds 0,0 0,2 5,5 7,7 9,9 --guards 1,0 0,1 5,6 7,8 9,8';
  expect(await hunter(line.split(' '))).toMatchObject({
    exitCode: 0,
    stderr: 'hunter: the input ended before the game did\n',
  });
});
