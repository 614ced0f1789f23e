import { afterAll, beforeEach, expect, onTestFinished } from 'vitest';
import { hasBrowser, launchBrowser, startReview } from './browser.ts';

/** For a test file. It gives a way to open a page, which must log no error and ask no other host. */
export function withBrowser() {
  let browser = null;
  beforeEach(({ skip }) => skip(!hasBrowser && !process.env.CI, 'chromium is not on the PATH'));
  afterAll(() => browser?.close());
  return async (address, options = {}) => {
    browser ??= await launchBrowser();
    const page = await browser.newPage(options);
    page.setDefaultTimeout(30_000);
    const troubles = [];
    page.on('pageerror', ({ message }) => troubles.push(message));
    page.on('request', (request) => {
      const { host, protocol } = new URL(request.url());
      if (protocol.startsWith('http') && host !== new URL(address).host)
        troubles.push(request.url());
    });
    onTestFinished(async () => {
      await page.close();
      expect(troubles).toEqual([]);
    });
    await page.goto(address);
    return page;
  };
}

/** Grades the term, and reviews it until the test ends. */
export async function reviewOf(term, more = '', game = 'maze', options = {}) {
  expect((await term.run(more, game)).stderr).toBe('');
  const review = await startReview(term.cwd, 'out', options);
  onTestFinished(() => review.stop());
  return review;
}

export const post = (address, path, body) =>
  fetch(address + path, { method: 'POST', body: JSON.stringify(body) });

export const seen = (page, text) => page.getByText(text).first().waitFor();

export async function press(page, key, text) {
  await page.locator(`[aria-keyshortcuts="${key}"]`).waitFor();
  await page.keyboard.press(key);
  if (text) await seen(page, text);
}

/** Types into one field after another, and sends the form. */
export async function fillIn(page, ...texts) {
  for (const [index, text] of texts.entries()) {
    await page.keyboard.type(text);
    await page.keyboard.press(index < texts.length - 1 ? 'Tab' : 'Enter');
  }
}

export const decisionLines = (term) => term.read('out/decisions.csv').trim().split('\n').slice(1);
