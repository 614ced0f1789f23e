import { expect, test, vi } from 'vitest';
import { hunter, shell } from '../support/binary.ts';
import { folderWith } from '../support/folders.ts';
import { piped } from '../support/games.ts';

test('another program can play turn by turn, and the end does not wait for the input', async () => {
  const game = hunter(['maze'], { stdin: 'pipe' });
  let printed = '';
  game.stdout.on('data', (chunk) => {
    printed += chunk;
  });
  let script = '';
  for (const line of ['0 2\n', '2\r', 'd\n', 'd\n']) {
    await vi.waitFor(() => expect(printed).toBe(piped(['maze'], script).stdout), 10_000);
    game.stdin.write(line);
    script += line;
  }
  expect(await game).toMatchObject({
    exitCode: 0,
    stderr: '',
    stdout: piped(['maze'], script).stdout,
  });
});

test('the end of input gets one line, and status 0', async () => {
  expect(await hunter(['detector'], { input: '80' })).toMatchObject({
    exitCode: 0,
    stdout: expect.stringMatching(/y coordinate of the move:\n$/),
    stderr: 'hunter: the input ended before the game did\n',
  });
});

test('a seed picked at random is named, and gives the same game again', async () => {
  const first = await hunter(['--reveal']);
  const [, seed] = /--seed (\d+)\n/.exec(first.stderr);
  expect((await hunter(['--reveal', '--seed', seed])).stdout).toBe(first.stdout);
});

test('a reader that goes away ends the game in silence', async () => {
  const line = '(echo 5 5 0; yes w) | (hunter maze; echo "status $?" >&2) | head -n 1';
  const { stdout, stderr } = await shell(line);
  expect(stdout).toBe('Please enter the row and column of the treasure');
  expect(stderr).toBe('status 0');
});

test('a slow reader on a non-blocking pipe loses nothing', async () => {
  const script = `5 5 0 ${'w'.repeat(2000)}`;
  // Touching Node's own streams makes the pipes non-blocking, as a neighbouring process might.
  const cwd = folderWith({ 'touch.cjs': 'process.stdin; process.stdout;', script });
  const line =
    '(sleep 0.3; cat script) | NODE_OPTIONS="-r ./touch.cjs" hunter maze | (sleep 0.6; cat)';
  const { stdout } = await shell(line, { cwd, stripFinalNewline: false });
  expect(stdout).toBe(piped(['maze'], script).stdout);
});

test.for([
  [
    'a disk that fills up',
    'ulimit -f 1; echo 5 5 0 dd | hunter maze > out',
    /cannot write the output/,
  ],
  ['a folder as input', 'hunter maze < .', /cannot read the input/],
  ['a line without end', "yes | tr -d '\\n' 2> /dev/null | hunter maze", /line 1 is too long/],
])('%s gets one line, and status 2', async ([, line, cause]) => {
  const { exitCode, stderr } = await shell(line, { cwd: folderWith() });
  expect(stderr.split('\n')).toEqual([expect.stringMatching(cause)]);
  expect(exitCode).toBe(2);
});

test('what was printed before a bad line stands', async () => {
  const { stdout, exitCode } = await hunter(['maze'], { input: '5 5 0\nd\n\0\n' });
  expect(stdout).toBe(piped(['maze'], '5 5 0 d').stdout);
  expect(exitCode).toBe(2);
});
