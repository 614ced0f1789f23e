import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { ROOT } from '../support/binary.ts';
import { accessibilityFaults } from '../support/browser.ts';
import { needsCompiler } from '../support/c.ts';
import { reviewOf, seen, withBrowser } from '../support/pages.ts';
import { handIn, termWith } from '../support/term.ts';

beforeEach(needsCompiler);
const open = withBrowser();

const folderOf = (game) => join(ROOT, 'fixtures/copies', game);
const source = (name, game = 'maze') => readFileSync(join(folderOf(game), `${name}.c`));
const classOf = (names, game) =>
  Object.fromEntries(names.map((name, id) => [handIn(name, id + 1), source(name, game)]));
const pairsOf = (term) =>
  term.rowsOf('out/similar.csv').map(({ student, other }) => `${student} ${other}`);
const HONEST = [...'1234567'];
const ONE_CASE = '--case step-up';

test.for([
  ['diamonds', 'step-up'],
  ['maze', 'step-up'],
  ['detector', 'partial-hit'],
])(
  '%s: each disguised copy is listed first, and at most two honest pairs',
  async ([game, name]) => {
    const names = readdirSync(folderOf(game)).map((file) => file.replace('.c', ''));
    const term = termWith(classOf(names, game));
    await term.run(`--case ${name}`, game);
    const pairs = pairsOf(term);
    expect(pairs.slice(0, 6).sort()).toEqual([...'123456'].map((n) => `${n} ${n}-copy`));
    expect(pairs.length).toBeLessThanOrEqual(6 + 2);
  },
);

test('a whole copy is listed though it is padded with called filler, beside other copies', async () => {
  const fillers = [...Array(60).keys()].map(
    (n) =>
      `int f${n}(int a) { int b = a${' + a'.repeat(n % 7)}; while (b > ${n}${' - 1'.repeat(n % 5)}) b = b / 2${' * a'.repeat(n % 11)}; return ${n ? `f${n - 1}(b)` : 'b'}; }`,
  );
  const padded = `${fillers.join('\n')}\n${source('3')}`.replace(
    /main\s*\([^)]*\)\s*\{/,
    '$& f59(0);',
  );
  const term = termWith({
    ...classOf([...HONEST, '3-copy', '2-copy']),
    [handIn('third', 20)]: source('3'),
    [handIn('padded', 21)]: padded,
  });
  await term.run(ONE_CASE);
  expect(pairsOf(term)).toContain('3 padded');
});

test('a class with no copies has only the header, and a huge source gets a note', async () => {
  const term = termWith({ ...classOf(HONEST), [handIn('Huge', 9)]: 'int x;'.repeat(50_000) });
  await term.run(ONE_CASE);
  expect(term.rowsOf('out/marks.csv').at(-1).notes).toContain('not compared with the others');
  expect(term.read('out/similar.csv')).toBe(
    '\ufeffstudent,other,student_id,other_id,score,group,other_from\n',
  );
});

test('starter code, and what most of the class has, count for nothing', async () => {
  const term = termWith({
    ...classOf([...HONEST, '2-copy']),
    'given.c': source('2'),
    'c.yaml': 'starter: given.c',
  });
  await term.run(`${ONE_CASE} --course c.yaml`);
  expect(pairsOf(term)).toEqual([]);
  const most = termWith(
    Object.fromEntries(HONEST.map((id) => [handIn(`S${id}`, id), source(id > 2 ? '3' : id)])),
  );
  await most.run(ONE_CASE);
  expect(pairsOf(most)).toEqual([]);
});

test("an earlier year's download is compared with, remembered, and not marked", async () => {
  const term = termWith({
    ...classOf(HONEST),
    '2025/a.c': source('3-copy'),
    '2025/b.c': source('3-copy'),
  });
  for (const more of ['--earlier 2025', '']) {
    await term.run(`${ONE_CASE} ${more}`);
    expect(term.rowsOf('out/similar.csv')).toMatchObject(
      [...'ab'].map((other) => ({ student: '3', other, other_from: '2025', group: '1' })),
    );
    expect(Object.keys(term.marks())).toEqual(HONEST);
  }
});

test("last year's marked folder will do for its download", async () => {
  const old = termWith(classOf(['3-copy']));
  await old.run(ONE_CASE);
  const term = termWith(classOf(HONEST));
  await term.run(`${ONE_CASE} --earlier ${old.at('out')}`);
  expect(pairsOf(term)).toEqual(['3 3-copy']);
});

test('the review shows groups and shared passages, and a dismissed pair stays so', async () => {
  const term = termWith({
    ...classOf([...HONEST, '2-copy', '3-copy']),
    [handIn('third', 20)]: source('3'),
  });
  const review = await reviewOf(term, ONE_CASE);
  const page = await open(`${review.address}#/alike`);
  await seen(page, 'A group of 3 hand-ins');
  await page.getByRole('link', { name: '2-copy' }).click();
  for (const side of [0, 1])
    await page.locator('.editor').nth(side).locator('.marked').first().waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.keyboard.press('d');
  await seen(page, 'Dismissed: list it again');
  await review.stop();
  expect(pairsOf(term).sort()).toEqual(['3 3-copy', '3 third', '3-copy third']);
  await term.run(`${ONE_CASE} --timeout 3`);
  expect(pairsOf(term)).toHaveLength(3);
  expect(term.read('out/reports/third_20.report.txt')).not.toMatch(/alike|similar|3-copy/);
});
