import { pathToFileURL } from 'node:url';
import { beforeEach, expect, test } from 'vitest';
import { accessibilityFaults } from '../support/browser.ts';
import { needsCompiler } from '../support/c.ts';
import { seen, withBrowser } from '../support/pages.ts';
import { handIn, right, termWith, wrong } from '../support/term.ts';

beforeEach(needsCompiler);
const open = withBrowser();

async function pageOfAClass() {
  const many = Array.from({ length: 60 }, (_, n) => [handIn(`Student ${n}`, 100 + n), wrong]);
  const term = termWith({
    ...Object.fromEntries(many),
    [handIn('Ayşe Çelik', 1)]: right,
    [handIn('Ayşe Çelik', 2)]: 'int int',
    [handIn('Cem', 3, 'maze.pdf')]: '',
  });
  await term.run();
  return open(pathToFileURL(term.at('out/index.html')).href);
}

const namesOn = (page) => page.locator('.matrix tbody th').allInnerTexts();

test('the class can be searched, sorted and filtered, and its figures agree with its table', async () => {
  const page = await pageOfAClass();
  await seen(page, 'The median mark is 90 of 100, and 1 has no fault. 1 hand-in has no mark yet');
  expect(await page.getByRole('row', { name: /^start/ }).innerText()).toMatch(/^start\s+60\s*$/);
  expect(await page.locator('.sign.bad').count()).toBe(60);
  await page.getByLabel('Sort by').selectOption('Lowest mark first');
  expect((await namesOn(page))[0]).toBe('Ayşe Çelik 2');
  await page.getByLabel('Show').selectOption('Broke start');
  expect(await namesOn(page)).toHaveLength(60);
  await page.getByLabel('Show').selectOption('Everyone');
  await page.getByLabel('Search').fill('celik');
  expect(await namesOn(page)).toEqual(['Ayşe Çelik 2', 'Ayşe Çelik 1']);
  expect(await accessibilityFaults(page)).toEqual([]);
});

test('the place and the focus outlast a report, and the focus stays clear of the header', async () => {
  const page = await pageOfAClass();
  const link = page.getByRole('link', { name: 'Student 50' });
  await link.focus();
  const top = await page.evaluate('scrollY');
  await page.keyboard.press('Enter');
  await seen(page, 'P should start on 9,19');
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.goBack();
  await page.locator('a:focus', { hasText: 'Student 50' }).waitFor();
  expect(await page.evaluate('scrollY')).toBe(top);

  for (let step = 0; step < 30; step++) {
    await page.keyboard.press('Shift+Tab');
    const [focus, header] = await Promise.all(
      [':focus', '.matrix thead th'].map((each) => page.locator(each).first().boundingBox()),
    );
    expect(focus.y).toBeGreaterThanOrEqual(header.y + header.height);
  }
});
