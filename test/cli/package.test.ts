import { chmodSync, cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { hunter, ROOT } from '../support/binary.ts';
import { needsCompiler, solutionOf } from '../support/c.ts';
import { folderWith } from '../support/folders.ts';
import { expectRefusal } from '../support/refusal.ts';

function runCopyOf(parts, args) {
  const cwd = folderWith();
  for (const part of parts) cpSync(join(ROOT, part), join(cwd, part), { recursive: true });
  const options = { cwd, input: '95 110', reject: false, stripFinalNewline: false };
  return execa(process.execPath, [manifest.bin.hunter, ...args], options);
}

test('without the bundle, the launcher says what to run', async () => {
  expectRefusal(await runCopyOf(['package.json', 'bin'], []), 'npm ci');
});

test('the packaged files play with no sources and no node_modules', async () => {
  const { stdout } = await runCopyOf(['package.json', ...manifest.files], ['detector']);
  expect(stdout).toContain('You win!');
});

test('the packaged files grade too', async () => {
  const args = [
    'grade',
    'detector',
    '--case',
    'partial-hit',
    '--timeout',
    '20',
    '--',
    process.execPath,
    manifest.bin.hunter,
    'detector',
  ];
  const { stdout } = await runCopyOf(['package.json', ...manifest.files], args);
  expect(stdout).toContain('passed 1 of 1 cases');
});

test('our C as the build left it is used, but only with the same compiler and flags', async (context) => {
  needsCompiler(context);
  const cwd = folderWith({ 'a.c': solutionOf('maze') });
  for (const part of ['bin', 'dist'])
    cpSync(join(ROOT, part), join(cwd, part), { recursive: true });
  writeFileSync(join(cwd, 'dist/c/shim/shim.c'), '#error built anew');
  const gradeWith = (env) =>
    execa(process.execPath, ['bin/hunter.js', 'grade', 'maze', 'a.c'], { cwd, env, reject: false });
  expect((await gradeWith({})).stdout).toMatch(/^a\.c: 100 of 100\n/);
  expect((await gradeWith({ CFLAGS: '-funsigned-char' })).stderr).toContain('built anew');
});

/** Runs `hunter` after a script that changes what Node tells of itself. */
function hunterAfter(script, args, env = {}) {
  const cwd = folderWith({ 'first.cjs': script, 'a.c': '' });
  return hunter(args, { cwd, env: { NODE_OPTIONS: '-r ./first.cjs', ...env } });
}

test('an old Node is told which version is needed', async () => {
  const old = "Object.defineProperty(process.versions, 'node', { value: '18.19.0' })";
  expectRefusal(await hunterAfter(old, []), 'needs Node 20.20 or later');
});

test('on Windows, grading is refused and WSL is named', async () => {
  const windows = "Object.defineProperty(process, 'platform', { value: 'win32' })";
  expectRefusal(await hunterAfter(windows, ['grade', 'maze', '--', 'true']), 'WSL');
});

test('an unexpected failure is one line, or on request a stack that names our sources', async () => {
  const fault = "Math.random = () => { throw new Error('planted'); }";
  expectRefusal(await hunterAfter(fault, []), 'HUNTER_DEBUG=1');
  expect((await hunterAfter(fault, [], { HUNTER_DEBUG: '1' })).stderr).toContain(
    'src/cli/play-piped.ts:',
  );
});

test('the tarball grades a source, has the notices of its libraries, and holds no solution', async (context) => {
  needsCompiler(context);
  // A copy without scripts, since packing would build anew under the other tests.
  const cwd = folderWith({
    'package.json': JSON.stringify({ ...manifest, scripts: {} }),
    'a.c': solutionOf('maze'),
  });
  for (const part of [...manifest.files, 'fixtures', 'src', 'test'])
    cpSync(join(ROOT, part), join(cwd, part), { recursive: true });
  await execa('sh', ['-c', 'tar -xzf "$(npm pack --silent)"'], { cwd });

  const read = (name) => readFileSync(join(cwd, 'package', name), 'utf8');
  const sources = readdirSync(join(cwd, 'package'), { recursive: true }).filter((name) =>
    /\.(c|cpp|h)$/.test(name),
  );
  expect(
    sources.filter(
      (name) => !name.startsWith('dist/c/') || /Congratulations|attempts/.test(read(name)),
    ),
  ).toEqual([]);
  for (const library of ['yaml', 'big.js', '@zip.js/zip.js'])
    expect(read('dist/THIRD-PARTY-NOTICES.txt')).toContain(`\n${library} `);
  const { stdout } = await execa(
    process.execPath,
    ['package/bin/hunter.js', 'grade', 'maze', 'a.c'],
    { cwd },
  );
  expect(stdout).toMatch(/^a\.c: 100 of 100\n/);
});

test("the manual's run_autograder gives results, and status 0, for a wrong solution", async (context) => {
  needsCompiler(context);
  context.skip(
    process.getuid() !== 0 || process.platform !== 'linux',
    'Gradescope runs it as root',
  );
  const script = readFileSync(join(ROOT, 'docs/gradescope.md'), 'utf8').match(
    /(?<=```sh\n)[^`]*/g,
  )[1];
  const home = folderWith({
    'source/x': '',
    'results/x': '',
    'submission/a.c': solutionOf('maze').replace('treasure!', 'treasure.'),
    'tmp/x': '',
  });
  for (const part of ['bin', 'dist'])
    cpSync(join(ROOT, part), join(home, part), { recursive: true });
  cpSync(process.execPath, join(home, 'bin/node'));
  writeFileSync(
    join(home, 'bin/hunter'),
    `#!/bin/sh\nexec ${home}/bin/node ${home}/bin/hunter.js "$@"`,
    { mode: 0o755 },
  );
  chmodSync(home, 0o755);
  chmodSync(join(home, 'tmp'), 0o777);
  await execa('bash', ['--norc', '-c', script.replaceAll('/autograder', home)], {
    env: { PATH: `${home}/bin:${process.env.PATH}:/usr/sbin`, TMPDIR: join(home, 'tmp') },
  });
  const { tests } = JSON.parse(readFileSync(join(home, 'results/results.json'), 'utf8'));
  expect(tests.reduce((sum, { score }) => sum + score, 0)).toBe(95);
});
