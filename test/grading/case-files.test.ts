import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BINARY, hunter, ROOT, shell } from '../support/binary.ts';
import { folderWith } from '../support/folders.ts';
import { piped } from '../support/games.ts';
import { grade } from '../support/grading.ts';
import { expectRefusal } from '../support/refusal.ts';

const itself = (game) => ['--timeout', '20', '--', process.execPath, BINARY, game];

test.for(['diamonds', 'maze', 'detector'])('hunter passes its own fixtures of %s', async (game) => {
  const { stdout, exitCode } = await grade([
    game,
    '--cases',
    join(ROOT, 'fixtures', game),
    ...itself(game),
  ]);
  expect(stdout).toMatch(/passed (\d+) of \1 cases\n$/);
  expect(exitCode).toBe(0);
});

test.for([
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['a byte-order mark', (text) => `\ufeff${text}`],
  [
    "PowerShell's UTF-16",
    (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
  ],
  ['big-endian UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
])('case files read the same with %s', async ([, save]) => {
  const files = {
    'c/a.in': save('é\n95 110'),
    'c/a.args': save('--attempts 3\n'),
    'c/a.out': save('é\n95 110\n--attempts 3\nend\n'),
    'c/a.rule': save('Une règle.\n'),
    'c/._a.in': '\0\x05',
  };
  const { stdout } = await grade(
    ['detector', '--cases', 'c', '--', 'sh', '-c', 'cat; echo "$@"', '-'],
    files,
  );
  expect(stdout).toMatch(/expected: end\n +actual: +\(nothing more\).*rule: Une règle\.\n/s);
});

test("without NAME.out the game's transcript is expected, and CRLF in the output counts as \\n", async () => {
  const transcript = piped(['maze'], '0 1 2 d').stdout.replaceAll('\n', '\r\n');
  const result = await grade('maze --cases c -- cat transcript', {
    'c/a.in': '0 1 2 d',
    transcript,
  });
  expect(result).toMatchObject({ exitCode: 0, stderr: '' });
});

test('a script that does not finish its game gets a warning', async () => {
  const { stderr, exitCode } = await grade(['maze', '--cases', 'c', ...itself('maze')], {
    'c/short.in': '5 5 0',
  });
  expect(stderr).toMatch(/^hunter: warning: the script of short does not finish its game.*\n$/);
  expect(exitCode).toBe(0);
});

test.for([
  ['its trailing spaces', (text) => text.replaceAll(' \n', '\n')],
  ['its last newline', (text) => text.trimEnd()],
])('a NAME.out that has lost %s gets a warning', async ([, save]) => {
  const files = { 'c/a.in': '0 1 2 d', 'c/a.out': save(piped(['maze'], '0 1 2 d').stdout) };
  const { stderr } = await grade(['maze', '--cases', 'c', ...itself('maze')], files);
  expect(stderr).toMatch(/^hunter: warning: a\.out differs .* did an editor change it\?\n$/);
});

test.for([
  [
    'diamonds',
    { 'c/a.in': 'w' },
    'c/a.args: this game draws at random, so the case needs a --seed',
  ],
  ['maze', { 'c/a.in': '', 'c/a.args': '--record x' }, 'c/a.args: unknown option "--record"'],
  ['maze', { 'c/a.in': '', 'c/a.args': '--seed "7' }, 'c/a.args: '],
  ['maze', { 'c/a.in': Buffer.from([0xe9]) }, 'c/a.in: cannot read it as text'],
  ['maze', { 'c/a.in': '', 'c/a.out': Buffer.from('no mark', 'utf16le') }, 'c/a.out: it holds NUL'],
  ['maze', { 'c/a.in/file': '' }, 'c/a.in: it is not a file'],
  ['maze', { 'c/a.in': `5 5 0 ${'w'.repeat(50_000)}` }, 'c/a.in: its transcript is over the limit'],
  ['maze', { 'c/a.txt': '' }, 'no cases in c'],
  ['maze', {}, 'cannot read the cases in c'],
])('a bad case of %s is named: %#', async ([game, files, cause]) => {
  expectRefusal(await grade(`${game} --cases c -- true`, files), cause);
});

test('a no-break space in a NAME.out gets a warning, and a dangling link is refused', async () => {
  const cwd = folderWith({
    'c/a.in': '0 1 2 d',
    'c/a.out': piped(['maze'], '0 1 2 d').stdout.replace(' ', '\xa0'),
  });
  const run = () => hunter(['grade', 'maze', '--cases', 'c', '--', 'true'], { cwd });
  expect((await run()).stderr).toContain('a.out holds a no-break');
  symlinkSync('gone', join(cwd, 'c/a.rule'));
  expectRefusal(await run(), 'c/a.rule: it is a link to nothing');
});

test.for(['cases maze out', 'maze --record out/a < script > /dev/null'])(
  'hunter %s leaves no cut-off file',
  async (line) => {
    const cwd = folderWith({ 'out/mine': '', script: `5 5 0 ${'w'.repeat(200)}` });
    // A limit on a file's size fails a write as a full disk does.
    const { exitCode, stderr } = await shell(`trap '' XFSZ; ulimit -f 20; hunter ${line}`, { cwd });
    expect([exitCode, readdirSync(join(cwd, 'out'))]).toEqual([2, ['mine']]);
    expect(stderr).toContain('none of its files is kept');
  },
);

test('hunter cases writes four files a case, which agree with the game', async () => {
  const cwd = folderWith();
  expect((await hunter(['cases', 'diamonds', 'new/folder'], { cwd })).stdout).toContain(
    '107 cases',
  );
  const files = readdirSync(join(cwd, 'new/folder'));
  expect(files).toHaveLength(4 * 107);
  const read = (file) => readFileSync(join(cwd, 'new/folder', file), 'utf8');
  for (const stem of files
    .filter((file) => file.endsWith('.in'))
    .map((file) => file.slice(0, -3))) {
    const args = read(`${stem}.args`).trim().split(' ');
    expect(piped(['diamonds', ...args], read(`${stem}.in`)).stdout).toBe(read(`${stem}.out`));
    expect(read(`${stem}.rule`)).toMatch(/^[A-Z].*\.\n$/);
  }
});

test('hunter cases writes nothing if one of its files exists', async () => {
  const cwd = folderWith({ 'long-walk.rule': 'mine' });
  expectRefusal(await hunter(['cases', 'maze', '.'], { cwd }), 'long-walk.rule already exists');
  expect(readdirSync(cwd)).toEqual(['long-walk.rule']);
});
