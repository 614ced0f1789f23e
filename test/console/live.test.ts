import { readFileSync } from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';
import { spawn } from '@lydell/node-pty';
import { describe, expect, test, vi } from 'vitest';
import { BINARY } from '../support/binary.ts';
import { folderWith } from '../support/folders.ts';
import { replayedCase } from '../support/recorded.ts';
import { inTerminal } from '../support/terminal.ts';

const HANDOUT = '--diamonds 0,2 4,1 8,3 8,7 1,8 --guards 1,3 5,0 7,2 9,8 2,9';
const [CTRL_C, CTRL_Z, BACKSPACE] = ['\x03', '\x1a', '\x7f'];
const ANY_COLOUR = new RegExp(`${'\x1b'}\\[[\\d;]*m`);

async function started(args, options) {
  const terminal = inTerminal(args, options);
  await terminal.shows('q: quit');
  return terminal;
}

describe('diamonds', () => {
  test('shows only the hunter, and how each distance changed', async () => {
    const terminal = await started(HANDOUT);
    terminal.type('\x1b[D');
    await terminal.shows('Moves: 1');
    expect(terminal.text().replace(/ +$/gm, '').trim()).toBe(
      `
diamonds   Lives left: 3   Diamonds left: 5   Moves: 1   Hints: 0

- - - - - - - - - -    1. Distance to diamond: 3   closer
- - - - - - - - - -    2. Distance to diamond: 4   closer
- - - H - - - - - -    3. Distance to diamond: 6   closer
- - - - - - - - - -    4. Distance to diamond: 10  farther
- - - - - - - - - -    5. Distance to diamond: 6   farther
${'- - - - - - - - - -\n'.repeat(5)}
You moved left.

Enter a direction (w: up, a: left, s: down, d: right):

H hunter
arrows or w a s d: move   h: hint   q: quit`.trim(),
    );
    expect(terminal.raw()).toMatch(ANY_COLOUR);
    expect(terminal.raw()).not.toContain('\x1b[2J');
  });

  test('--reveal shows the field, and NO_COLOR takes all colour away', async () => {
    const terminal = await started(`${HANDOUT} --reveal`, { env: { NO_COLOR: '1' } });
    await terminal.shows('- - - M - - - - E - ');
    terminal.type('q');
    await terminal.isGivenBack(0);
    expect(terminal.raw()).not.toMatch(ANY_COLOUR);
  });

  test('pasted keys of every kind are all played, up to a loss', async () => {
    const terminal = await started(HANDOUT);
    terminal.type(`${'sw'.repeat(500)}aw AW\r\x1b[D\x1b[A\x1bOD\x1bOA`);
    await terminal.isGivenBack(0);
    await terminal.shows(/Game over!\n- - E - .*Moves: 1008 \(fewest possible: 27\)/s);
  });

  test('following the hints wins in the fewest moves, and is recorded without them', async () => {
    const terminal = await started('--record case');
    let hints = 0;
    while (terminal.screen.buffer.active.type === 'alternate') {
      terminal.type('h');
      await terminal.shows(new RegExp(`Hints: ${++hints}.*Hint: move`, 's'));
      terminal.type(/Hint: move \w+ \((.)\)/.exec(terminal.text())[1]);
      await terminal.shows(`Moves: ${hints} `);
    }
    await terminal.isGivenBack(0);
    const { args, script } = await replayedCase('diamonds', terminal.cwd);
    expect(script).toMatch(new RegExp(`^([wasd]\n){${hints}}$`));
    await terminal.shows('You collected all the diamonds!');
    await terminal.shows(`(fewest possible: ${hints})   Hints: ${hints}`);
    await terminal.shows(`hunter diamonds ${args}`);
  });
});

test('maze: the set-up is typed, with Backspace, and then keys act at once', async () => {
  const terminal = await started('maze --record case');
  terminal.type(`99 1\r1 7${BACKSPACE}2`);
  await terminal.shows(/The row must be 0 to 9.*of the treasure 1 2/s);
  expect(terminal.screen.buffer.active.cursorX).toBe(
    'Please enter the row and column of the treasure 1 2'.length,
  );
  terminal.type('\r0\r\x1b[A');
  await terminal.shows(/- B T B - .*You cannot move up!/s);
  terminal.type('dds');
  await terminal.isGivenBack(0);
  await terminal.shows(/You found the treasure!.*Moves: 4 \(fewest possible: 3\)/s);
  expect(terminal.text()).not.toContain('B P B');
  expect((await replayedCase('maze', terminal.cwd)).script).toBe('99 1\n1 2\n0\nw\nd\nd\ns\n');
});

describe('detector', () => {
  test('tells hits from misses, and shows the region only at the end', async () => {
    const terminal = await started('detector');
    await terminal.shows('--at random');
    terminal.type('80 100\r150\r200\rh');
    await terminal.shows('Hint: enter x = 90, then y = 105');
    expect(terminal.text()).toMatch(/Attempts left: 8.*- o - .*- X X - /s);
    expect(terminal.text()).not.toContain('#');
    terminal.type('90\r');
    await terminal.shows(/Enter the y coordinate.*\nHint: enter x = 90, then y = 105/);
    terminal.type('105\r');
    await terminal.isGivenBack(0);
    await terminal.shows(/You win!.*x 85 to 90.*X # X.*hunter detector\n/s);
  });

  test('numbers of hundreds of digits still fit the screen', async () => {
    const terminal = await started('detector --attempts 1000');
    terminal.type(`${'92.5 111\r'.repeat(200)}h${'7'.repeat(200)}`);
    await terminal.shows(/Attempts left: 800.*Partial hit!.*move: 7{40}.*q: quit/s);
  });
});

test('a guard that was met is named beside the grid, and stays hidden on it', async () => {
  const terminal = await started(HANDOUT);
  terminal.type('awd');
  await terminal.shows(/Guards met on: 1,3.*You moved right/s);
  expect(terminal.text()).not.toMatch(/- M /);
});

test('the rest of a long paste does not reach the shell', async () => {
  const terminal = await started('maze');
  terminal.type(`0 1 2\rd${'\recho leaked$?'.repeat(2000)}\r`);
  await terminal.isGivenBack(0);
  terminal.type('echo after$?\r');
  await terminal.shows('after0');
  expect(terminal.text()).not.toContain('leaked');
});

test('closing the terminal ends the game by the hang-up signal', async () => {
  const cwd = folderWith();
  // The shell outlives the terminal, to tell how the game ended.
  const line = 'trap : HUP; "$0" "$1" --seed 7; echo $? > status';
  const terminal = spawn('sh', ['-c', line, process.execPath, BINARY], { cwd, name: 'xterm' });
  await new Promise((resolve) => terminal.onData(resolve));
  terminal.destroy();
  await vi.waitFor(() => expect(readFileSync(join(cwd, 'status'), 'utf8')).toBe('129\n'), 15_000);
});

test('the screen follows the window as it shrinks and grows', async () => {
  const terminal = await started(HANDOUT);
  terminal.resize(30, 8);
  await terminal.shows('too small');
  terminal.type('a');
  terminal.resize(52, 24);
  await terminal.shows(/- - - H - .*\n5. Distance to diamond: 6 +farther.*quit/s);
  terminal.resize(120, 40);
  await terminal.shows(/- - - H .*3. Distance to diamond: 6/);
});

describe('the terminal is given back, and the game so far is saved', () => {
  test.for([
    ['q', (terminal) => terminal.type('q'), 0],
    ['Ctrl-C', (terminal) => terminal.type(CTRL_C), 130],
    ['SIGTERM', (terminal) => terminal.signal('SIGTERM'), 143],
    ['an error', (terminal) => terminal.signal('SIGUSR2'), 2],
  ])('after %s', async ([, end, status]) => {
    const cwd = folderWith({
      'fault.cjs': "process.on('SIGUSR2', () => { throw new Error('planted'); });",
    });
    const terminal = await started('--seed 7 --record case', {
      cwd,
      env: { NODE_OPTIONS: '-r ./fault.cjs' },
    });
    terminal.type('wd');
    await terminal.shows('Moves: 2');
    end(terminal);
    await terminal.isGivenBack(status);
    expect((await replayedCase('diamonds', cwd)).script).toBe('w\nd\n');
  });

  test.for([
    ['Ctrl-Z', (terminal) => terminal.type(CTRL_Z)],
    ['SIGTSTP', (terminal) => terminal.signal('SIGTSTP')],
  ])('during %s, and fg goes on', async ([, stop]) => {
    const terminal = await started('--seed 7');
    stop(terminal);
    await terminal.isGivenBack(128 + constants.signals.SIGTSTP);
    terminal.type('fg\r');
    await terminal.shows('q: quit');
    terminal.type('w');
    await terminal.shows('You moved up.');
    terminal.type('q');
    await terminal.isGivenBack(0);
  });
});

test.for([
  ['--plain', {}],
  ['', { TERM: 'dumb' }],
])('with %j and %j, a terminal gets the plain dialogue', async ([option, env]) => {
  const terminal = inTerminal(`detector --record case ${option}`, { env });
  await terminal.shows('Enter the x coordinate');
  terminal.type('80 100\r');
  await terminal.shows('Partial hit!');
  terminal.type(CTRL_C);
  await terminal.isGivenBack(130);
  expect(terminal.raw()).not.toContain('\x1b');
  expect((await replayedCase('detector', terminal.cwd)).script).toBe('80\n100\n');
});

test('a suspended game can be killed', async () => {
  const terminal = await started('--seed 7');
  terminal.type(CTRL_Z);
  await terminal.isGivenBack(128 + constants.signals.SIGTSTP);
  terminal.type('kill %1; bg; wait %1\r');
  await terminal.isGivenBack(143);
});

test('solve reads no script from a terminal', async () => {
  await inTerminal('solve detector').shows('\n90\n110\nstatus 0');
});
