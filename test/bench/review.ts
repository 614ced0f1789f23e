import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/binary.ts';
import { launchBrowser, startReview } from '../support/browser.ts';
import { zipOf } from '../support/downloads.ts';
import { HUNTER, inSeconds, median, report, scratch, secondsOf, secondsTaken } from './measure.ts';

const ROUNDS = 11;

/** Few hand-ins differ, so the class is soon judged. A criterion puts everyone in the queue, and a third are done. */
async function markClassOf(size) {
  const right = readFileSync(join(ROOT, 'fixtures/maze/solution.c'), 'utf8');
  const sources = [right, right.replace(" || maze[row][col] == 'B') {", ') {'), 'int int'];
  const ids = Array.from({ length: size }, (_, id) => id + 1);
  const entries = ids.map((id) => [
    `Student ${id}_${id}_assignsubmission_file/maze.c`,
    sources[id % 3],
  ]);
  writeFileSync(join(scratch, 'review.zip'), await zipOf(Object.fromEntries(entries)));
  writeFileSync(join(scratch, 'style.yaml'), 'criteria: { style: 10 }');
  secondsOf(
    `${HUNTER} grade maze --course style.yaml --class review.zip --out review-${size} || [ $? = 1 ]`,
  );
  const done = ids.filter((id) => id % 3 === 0).map((id) => `${id},style,7,Tidy\n`);
  appendFileSync(join(scratch, `review-${size}/decisions.csv`), done.join(''));
}

async function timesFor(size, browser) {
  await markClassOf(size);
  const { address, stop } = await startReview(scratch, `review-${size}`);
  await fetch(`${address}finish`);
  const page = await browser.newPage();
  const [opens, saves] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    await page.goto('about:blank');
    opens.push(
      await secondsTaken(async () => {
        await page.goto(address);
        await page.locator('.tasks').first().waitFor();
      }),
    );
  }
  await page.goto(`${address}#/student/id%201/style`);
  await page.locator('.cm-content').waitFor();
  for (let round = 0; round < ROUNDS; round++) {
    const key = 'hb'[round % 2];
    saves.push(
      await secondsTaken(async () => {
        await page.keyboard.press(key);
        await page.waitForFunction(
          (selector) => document.querySelector(selector),
          `[aria-keyshortcuts="${key}"][aria-pressed="true"]`,
        );
      }),
    );
  }
  await page.close();
  await stop();
  return { 'opening the review': median(opens), 'saving a decision': median(saves) };
}

export async function benchReview() {
  const browser = await launchBrowser();
  const [small, large] = [await timesFor(100, browser), await timesFor(1000, browser)];
  await browser.close();
  for (const what of Object.keys(small))
    report(
      `${what}, 1,000 students / 100`,
      large[what] / small[what],
      { most: 3 },
      inSeconds(large[what], small[what]),
    );
}
