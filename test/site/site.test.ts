import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { hunter, ROOT } from '../support/binary.ts';
import { accessibilityFaults } from '../support/browser.ts';
import { needsCompiler, solutionOf } from '../support/c.ts';
import { folderWith } from '../support/folders.ts';
import { grade, solutionWith } from '../support/grading.ts';
import { seen, withBrowser } from '../support/pages.ts';
import { expectRefusal } from '../support/refusal.ts';
import { selfCheck, serveSite } from '../support/site.ts';

beforeEach(needsCompiler);
const open = withBrowser();

const COURSE = `marks: { blocked: 23 }
restrictions: { no-goto: 5 }
criteria:
  style: "10 <img src=x> </script> [a](b)"
starter: |
  int secret_starter;
`;
const cwd = mkdtempSync(join(tmpdir(), 'hunter-site-'));
const site = join(cwd, 'site');
let server = null;

beforeAll(async () => {
  writeFileSync(join(cwd, 'c.yaml'), COURSE);
  expect(
    (await hunter(['site', 'maze', '--course', join(cwd, 'c.yaml'), '--out', site])).exitCode,
  ).toBe(0);
  server = await serveSite(site);
});
afterAll(() => {
  server?.close();
  rmSync(cwd, { recursive: true });
});

test("the self-check gives the command line's marks, and sends nothing", {
  timeout: 400_000,
}, async () => {
  const page = await open(`${server.address}#/check`);
  await seen(page, 'never leaves this browser');
  expect(server.asked.join()).not.toContain('clang');
  const sources = {
    'right.c': solutionOf('maze'),
    'hangs.c': solutionWith('maze', 'default: continue;', 'default: spin: goto spin;'),
    'typo.c': solutionWith('maze', 'return number;', 'return number'),
    'wrong.c': solutionWith('maze', " || maze[row][col] == 'B') {", ') {'),
  };
  const marks = [];
  for (const [name, source] of Object.entries(sources)) {
    const { stdout } = await grade(`maze --course c.yaml ${name}`, {
      [name]: source,
      'c.yaml': COURSE,
    });
    const headline = await selfCheck(page, source, name);
    expect(`${name}: ${headline.split('. ')[0]}`).toBe(stdout.split(/[;\n]/)[0]);
    marks.push(Number.parseInt(headline, 10));
    if (name === 'typo.c')
      expect(await page.locator('.marked').innerText()).toContain('return number');
  }
  expect(marks).toEqual([110, 98, 0, 87]);
  expect(await accessibilityFaults(page)).toEqual([]);

  await page.getByRole('button', { name: 'Play up to here' }).click();
  await vi.waitFor(
    async () => expect(await page.locator('.xterm-rows').innerText()).toContain('P T B'),
    60_000,
  );
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save wrong.c' }).click();
  expect(readFileSync(await (await download).path(), 'utf8')).toBe(sources['wrong.c']);

  // After a reload, the text is still there, and the compiler comes from the cache.
  await page.reload();
  server.asked.length = 0;
  await page.getByRole('button', { name: 'Check' }).click();
  await page.getByText('87 of 120').waitFor({ timeout: 200_000 });
  expect(server.asked.filter((line) => line.includes('.bin') || !line.startsWith('GET'))).toEqual(
    [],
  );
});

test('from a file, on a phone, the handout and the game work, and the self-check says what it needs', async () => {
  const page = await open(pathToFileURL(join(site, 'index.html')).href, {
    viewport: { width: 360, height: 700 },
    hasTouch: true,
  });
  const check = async () => {
    expect(await accessibilityFaults(page)).toEqual([]);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(360);
  };
  await seen(page, '<img src=x> </script> [a](b)');
  await check();
  await page.getByRole('link', { name: 'Play', exact: true }).tap();
  for (const line of ['0 2', '2']) {
    await page.getByRole('textbox').fill(line);
    await page.keyboard.press('Enter');
  }
  for (const name of ['down', 'up', 'right']) await page.getByRole('button', { name }).tap();
  await check();
  await page.keyboard.press('ArrowRight');
  await page.getByRole('status').getByText('Congratulations').waitFor();
  await page.getByRole('link', { name: 'Self-check' }).first().tap();
  await seen(page, 'needs a web server');
});

test('it holds no solution, starter code or path, and no file is too large for a repository', () => {
  const files = readdirSync(site, { recursive: true })
    .map((name) => join(site, name))
    .filter((path) => statSync(path).isFile());
  for (const path of files) {
    const bytes = readFileSync(path);
    expect(bytes.length).toBeLessThan(50e6);
    for (const secret of [cwd, ROOT, 'secret_starter', 'reaches_treasure'])
      expect([path, bytes.includes(secret)]).toEqual([path, false]);
  }
});

test('writing again replaces our own files, and no other', async () => {
  const out = folderWith({ CNAME: 'mine' });
  const write = (game) => hunter(['site', game, '--out', out]);
  await write('maze');
  await write('detector');
  expect(readFileSync(join(out, 'index.html'), 'utf8')).toContain('The detector');
  expect(readFileSync(join(out, 'CNAME'), 'utf8')).toBe('mine');
  writeFileSync(join(out, 'index.html'), 'mine');
  expectRefusal(await write('maze'), 'not ours to replace');
  expect(readFileSync(join(out, 'index.html'), 'utf8')).toBe('mine');
});
