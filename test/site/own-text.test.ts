import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { hunter } from '../support/binary.ts';
import { hasFirefox, launchFirefox } from '../support/browser.ts';
import { decisionLines, fillIn, press, reviewOf, seen, withBrowser } from '../support/pages.ts';
import { openFile, outcomeOf, selfCheck, serveSite } from '../support/site.ts';
import { handIn, termWith, wrong } from '../support/term.ts';

const open = withBrowser();
const SLOW = { timeout: 400_000 };
const site = mkdtempSync(join(tmpdir(), 'hunter-site-'));
let server = null;

beforeAll(async () => {
  await hunter(['site', 'maze', '--out', site]);
  server = await serveSite(site);
});
afterAll(() => {
  server?.close();
  rmSync(site, { recursive: true });
});

const textOf = (page) => page.locator('.cm-content').innerText();

async function typeAtEnd(page, text) {
  await page.locator('.cm-content').focus();
  await page.keyboard.press('Control+End');
  await page.keyboard.type(text);
}

test(
  'a check moves no cursor and wipes no Undo, a failed download does not stick, and one compiler is cached',
  SLOW,
  async () => {
    const page = await open(`${server.address}#/check`);
    await page.route(/\.tar\.bin$/, (route) => route.fulfill({ body: 'cut' }), { times: 1 });
    expect(await selfCheck(page, 'int main(void) {\nreturn 0\n}\n// gone\n')).toContain(
      'press Check again',
    );

    await typeAtEnd(page, '');
    await page.keyboard.press('Shift+ArrowUp');
    await page.keyboard.press('Delete');
    await page.getByRole('button', { name: 'Check' }).dblclick();
    await page.locator('.cm-content').focus();
    await page.keyboard.type('// be');
    expect(await outcomeOf(page)).toBe('0 of 100');
    await page.keyboard.type('fore');
    expect(await textOf(page)).toMatch(/return 0\n\}\n\/\/ before$/);
    await page.getByRole('button', { name: 'Check' }).click();
    await outcomeOf(page);
    for (let times = 0; times < 3 && !(await textOf(page)).includes('gone'); times++)
      await page.keyboard.press('Control+z');
    expect(await textOf(page)).toContain('// gone');

    await page.goto(`${server.address.replace('/1/', '/2/')}#/check`);
    server.asked.length = 0;
    await page.getByRole('button', { name: 'Check' }).click();
    expect(await outcomeOf(page)).toBe('0 of 100');
    expect(await textOf(page)).toContain('// gone');
    expect(server.asked.filter((line) => line.endsWith('.bin'))).toEqual([]);
  },
);

test('an older tab does not overwrite the newer text', async () => {
  const older = await open(`${server.address}#/check`);
  const [newer] = await Promise.all([
    older.waitForEvent('popup'),
    older.evaluate('void open(location.href)'),
  ]);
  await typeAtEnd(newer, 'newer');
  await older.bringToFront();
  await seen(older, 'newer');
  await typeAtEnd(older, ' older');
  await newer.reload();
  expect(await textOf(newer)).toBe('newer older');
});

test('a header joins the edited file, and a text that was replaced outlives a reload', async () => {
  const page = await open(`${server.address}#/check`);
  await openFile(page, 'a.c', 'int main() {}');
  await typeAtEnd(page, '// edited');
  await openFile(page, 'a.h', 'int lives;');
  expect(await page.getByLabel('File').locator('option').allInnerTexts()).toEqual(['a.c', 'a.h']);
  await openFile(page, 'b.c', 'int main() { }');
  await page.reload();
  await page.getByLabel('Back to an earlier text').selectOption({ index: 1 });
  await seen(page, '// edited');
});

test('a source in a Turkish code page keeps its letters', async () => {
  const page = await open(`${server.address}#/check`);
  await openFile(page, 'a.c', Buffer.from('// ba\xfela ', 'latin1'));
  await typeAtEnd(page, 'şğ');
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save a.c' }).click();
  expect(new TextDecoder('windows-1254').decode(readFileSync(await (await download).path()))).toBe(
    '// başla şğ',
  );
});

test('in Firefox, a source is checked and a decision is saved', SLOW, async ({ skip }) => {
  skip(!hasFirefox && !process.env.CI, 'firefox-esr is not on the PATH');
  const firefox = await launchFirefox();
  onTestFinished(() => firefox.close());
  const page = await firefox.newPage();
  await page.goto(`${server.address}#/check`);
  expect(await selfCheck(page, wrong)).toBe('90 of 100');

  const term = termWith({ [handIn('Ann', 1)]: wrong });
  await page.goto(`${(await reviewOf(term)).address}#/student/id%201/start`);
  await press(page, 'g');
  await fillIn(page, '6', 'Nearly');
  await seen(page, 'Ann has 96');
  expect(decisionLines(term)).toEqual(['1,start,6,Nearly']);
});
