import { cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { hunter, ROOT } from '../support/binary.ts';
import { startReview } from '../support/browser.ts';
import { solutionOf } from '../support/c.ts';
import { folderWith } from '../support/folders.ts';
import { grade, rowsOf, solutionWith, verdictsOf } from '../support/grading.ts';
import { expectRefusal } from '../support/refusal.ts';

const EMBEDDED = '--compiler embedded';
const SLOW = { timeout: 300_000 };
const before = (code, top = '') =>
  `#include <string.h>\n${top}\n${solutionWith('maze', 'int main(void) {', `int main(void) { ${code};`)}`;

test('a run ends as a native one would, and reaches no file of the machine', SLOW, async () => {
  const secret = join(folderWith({ secret: 'x' }), 'secret');
  // biome-ignore format: a table, one source a line
  const table = [
    ['crash', 'int *volatile p = 0; *p = 1'],
    ['crash', 'volatile int zero = 0; printf("%d", 1 / zero)'],
    ['crash', 'int n = 0; scanf("%d", n)'],
    ['crash', 'main()'],
    ['crash', 'FILE *f = fopen("a", "w"); fseek(f, 1 << 30, SEEK_SET); fputc(1, f); fclose(f)'],
    ['timeout', 'for (;;);'],
    ['timeout', 'int n; while (scanf("x%d", &n) != 1);'],
    ['output-limit', 'for (;;) puts("again")'],
    ['pass', 'void *volatile p = malloc(600 << 20); if (p) abort()'],
    ['pass', `if (fopen("${secret}", "r") || fopen("/etc/passwd", "r") || getenv("PATH")) abort()`],
    ['pass', 'FILE *f = fopen("a", "w"); fputs("7", f); fclose(f); if (getc(fopen("a", "r")) != \'7\' || !tmpfile()) abort()'],
    ['compile-error', 'missing()'],
    ['compile-error', '{'],
  ];
  const sources = Object.fromEntries(table.map(([, code], index) => [`${index}.c`, before(code)]));
  const verdicts = Object.values(await verdictsOf(sources, {}, `${EMBEDDED} --timeout 0.3`));
  expect(verdicts.map((verdict, index) => [verdict, table[index][1]])).toEqual(table);
});

test('no run finds what an earlier one left, and rand() is the same', SLOW, async () => {
  const leaves = before(
    'static int runs; char *p = malloc(9); if (runs++ || *p || fopen("a", "r")) abort(); *p = 1; fopen("a", "w")',
  );
  expect((await rowsOf(`maze ${EMBEDDED}`, { 'a.c': leaves }))['a.c'].mark).toBe('100');
  const noHeaders = solutionOf('diamonds').replace(/#include <(time|stdlib)\.h>/g, '');
  expect((await grade(`diamonds --by cases ${EMBEDDED} a.c`, { 'a.c': noHeaders })).stdout).toMatch(
    /embedded clang 22.*passed 107 of 107/s,
  );
});

test('what only a system compiler can build has no mark, even with give', SLOW, async () => {
  const rows = await rowsOf(`maze ${EMBEDDED} --undecided give`, {
    'catch.cpp': before('try { throw 1; } catch (int) {}', '#include <cstdio>'),
    'jump.c': before('jmp_buf back; setjmp(back)', '#include <setjmp.h>'),
    'nested.c': before('int one(void) { return 1; }'),
    'few.c': `${before('later(1)')}\nint later(int one, int two) { return 0; }`,
    'fork.c': before('if (getchar() == 1) fork()'),
  });
  for (const row of Object.values(rows))
    expect(row).toMatchObject({
      mark: '',
      moves: '',
      notes: expect.stringContaining('not marked here, since it needs'),
    });
});

test('with only node on the PATH, a class is marked, and played in a review', SLOW, async () => {
  const cwd = folderWith({ 'd/ann.c': solutionOf('maze'), 'bin/x': '' });
  symlinkSync(process.execPath, join(cwd, 'bin/node'));
  const env = { PATH: join(cwd, 'bin'), CC: '' };
  expect(
    (await hunter(['grade', 'maze', '--class', 'd', '--out', 'out'], { cwd, env })).stdout,
  ).toContain('ann  100/100');
  const { address, stop } = await startReview(cwd, 'out', { env });
  const played = await fetch(`${address}students/0/play`, {
    method: 'POST',
    body: JSON.stringify({ seed: 1, entries: ['5 5'], known: 1 }),
  });
  expect((await played.json()).turns[0].text).toContain('exit direction');
  expect((await stop()).exitCode).toBe(0);
});

test('without the package, the message says how to get it', async () => {
  const cwd = folderWith({ 'a.c': '' });
  for (const part of ['bin', 'dist'])
    cpSync(join(ROOT, part), join(cwd, part), { recursive: true });
  const words = ['bin/hunter.js', 'grade', 'maze', '--compiler', 'embedded', 'a.c'];
  expectRefusal(
    await execa(process.execPath, words, {
      cwd,
      reject: false,
      stripFinalNewline: false,
      env: { NODE_PATH: '' },
    }),
    'npm install @yowasp/clang@',
  );
});
