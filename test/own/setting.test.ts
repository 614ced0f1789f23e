import { readFileSync, renameSync, rmSync } from 'node:fs';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { hunter } from '../support/binary.ts';
import { needsCompiler } from '../support/c.ts';
import { folderWith } from '../support/folders.ts';
import { labWith, program, REFERENCE, SETTINGS, sharing } from '../support/own.ts';
import { press, reviewOf, seen, withBrowser } from '../support/pages.ts';
import { expectRefusal } from '../support/refusal.ts';
import { selfCheck, serveSite } from '../support/site.ts';
import { handIn, termWith } from '../support/term.ts';

beforeEach(needsCompiler);
const open = withBrowser();

const run = (line, cwd) => hunter(line.split(' '), { cwd });
const RIGHT = sharing('printf("Pay %d\\nArtan %d\\n", s / c, s % c);');

test('new writes an assignment that is ready, and replaces nothing', async () => {
  const cwd = folderWith();
  await run('new lab', cwd);
  expect(await run('check lab', cwd)).toMatchObject({
    exitCode: 0,
    stdout: 'It is ready: 3 rules and 6 cases, 1 of them hidden.\n',
  });
  expectRefusal(await run('new lab', cwd), 'never replaced');
});

// biome-ignore format: a table, one mistake a line
test.for([
  ['solution.c: it does not compile', { 'solution.c': 'int main(' }],
  ['zero.in: the reference crashes', { 'solution.c': REFERENCE.replace('== 0', '< 0') }],
  ['zero.in: the reference hangs', { 'solution.c': REFERENCE.replace('return 0;', 'for (;;);'), 'assignment.yaml': `${SETTINGS}timeout: 0.2` }],
  ['two outputs', { 'solution.c': REFERENCE.replace('    printf("Sweets', 'long n; getentropy(&n, sizeof n); printf("%ld", n); printf("Sweets') }],
  ['even.out: the reference prints something else', { 'cases/each/even.out': 'Sweets: 3\n' }],
  ['the rule more has no case', { 'assignment.yaml': `${SETTINGS}  more: 5 it does more` }],
  ['a.in: this case has no rule', { 'cases/eahc/a.in': '' }],
  ['a.in.txt: its name must end in .in', { 'cases/each/a.in.txt': '' }],
  ['never prints "Rest:"', { 'assignment.yaml': SETTINGS.replace('Left over:', 'Rest:') }],
])('check finds, and grade refuses: %s', async ([cause, changes]) => {
  const cwd = folderWith({ ...labWith(changes), 'a.c': RIGHT });
  const { exitCode, stdout } = await run('check lab', cwd);
  expect([exitCode, stdout]).toEqual([1, expect.stringContaining(cause)]);
  expectRefusal(await run('grade lab a.c', cwd), cause);
});

test('check lists the lines that no case runs, and the points of an empty program', async () => {
  const cwd = folderWith({
    'lab/assignment.yaml': 'rules: { quiet: 5 }',
    'lab/solution.c': program(
      'int key = getchar();\nif (key == 1)\n  puts("one");\nelse\n  key = 0;\nswitch (key) {\ncase 7:\n  puts("seven");\n}',
    ),
    'lab/cases/quiet/a.in': 'x',
  });
  expect((await run('check lab', cwd)).stdout).toMatch(
    /reference: solution\.c:5, solution\.c:10\nAn empty program would earn points for quiet/,
  );
});

test('the marked folder keeps the assignment, and a correction judges again only if it bears on the verdicts', async () => {
  const term = termWith({
    ...labWith(),
    [handIn('Ann', 1)]: sharing('printf("%d %d", s / c, s > 99 ? -1 : s % c);'),
  });
  await term.run('', 'lab');
  term.write('lab/assignment.yaml', SETTINGS.replace('points: 20', 'points: 30'));
  expect((await term.run('', 'lab')).stdout).toContain('Judged now: 0 of 1');
  term.write('lab/cases/left/many.in', '100\n7\n');
  expect((await term.run('', 'lab')).stdout).toContain('Ann (110 to 96.67)');
  term.write('lab/assignment.yaml', SETTINGS.replace('Sharing sweets', 'Lab 2'));
  term.write('lab/cases/left/many.in', '101\n7\n');
  expectRefusal(await term.run('', 'lab'), 'holds marks for Sharing sweets');

  rmSync(term.at('lab'), { recursive: true });
  renameSync(term.at('out'), term.at('moved'));
  term.download({ [handIn('Bob', 2)]: RIGHT });
  expect((await run('grade --out moved --class d', term.cwd)).stdout).toMatch(/Bob +110\/110/);
});

test('the phrasebook shows swapped messages, and breaks their rule', async () => {
  const swapped = sharing('printf("Artan %d\\nPay %d\\n", s / c, s % c);');
  const term = termWith({
    ...labWith(),
    [handIn('Ann', 1)]: RIGHT,
    [handIn('Bob', 2)]: `${RIGHT}//`,
    [handIn('Cy', 3)]: swapped,
  });
  const review = await reviewOf(term, '', 'lab');
  const page = await open(review.address);
  await press(page, 'i', 'Pay #');
  const each = page.locator('section').first();
  expect(await each.locator('li code').allInnerTexts()).toEqual(['Pay #', 'Artan #']);
  await each.getByRole('button', { name: 'Break for 1' }).click();
  await seen(page, 'Cy has 60 of 100');
});

test('the site checks a source, and has neither the reference nor a hidden case', {
  timeout: 300_000,
}, async () => {
  const cwd = folderWith(
    labWith({
      'hidden/each/too-few.in': '24680\n13579\n',
      'handout.md': 'Şeker <stdio.h>',
      'solution.c': `${REFERENCE}// secret_line`,
    }),
  );
  await run('site lab --out site', cwd);
  const html = readFileSync(`${cwd}/site/index.html`, 'utf8');
  expect(html).toContain('Şeker &lt;stdio.h&gt;');
  expect(html + (await run('handout lab', cwd)).stdout).not.toMatch(/24680|too-few|secret_line/);
  const server = await serveSite(`${cwd}/site`);
  onTestFinished(server.close);
  const page = await open(`${server.address}#/check`);
  await seen(page, 'also has hidden cases');
  expect(await selfCheck(page, RIGHT.replace('s % c', '0'))).toBe('80 of 100');
});

test("a game's course may have its own title and handout", async () => {
  const cwd = folderWith({ 'c.yaml': 'title: Labirent\nhandout: h.md', 'h.md': 'Hazineyi bul.' });
  expect((await run('handout maze --course c.yaml', cwd)).stdout).toMatch(
    /^# Labirent\n\nHazineyi bul\.\n\n## What earns points/,
  );
});
