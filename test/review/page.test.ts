import { readFileSync } from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import { accessibilityFaults } from '../support/browser.ts';
import { needsCompiler } from '../support/c.ts';
import { erraticMaze, mazeAround, planted } from '../support/grading.ts';
import { decisionLines, fillIn, press, reviewOf, seen, withBrowser } from '../support/pages.ts';
import { handIn, right, termWith, wrong } from '../support/term.ts';

beforeEach(needsCompiler);
const open = withBrowser();

const SHEET =
  'Identifier,Full name,Grade,Maximum Grade,Feedback comments\nParticipant 1,Ann,,100,\nParticipant 2,Bob,,100,\n';
const screenOf = (page) => page.locator('.xterm-rows').innerText();

test('the keyboard alone takes a class from the queue to its gradebook', async () => {
  const term = termWith({
    [handIn('Ann', 1)]: wrong,
    [handIn('Bob', 2)]: right,
    [handIn('Bob', 2, 'old.c')]: wrong,
    'c.yaml': 'criteria:\n  style: 10 clear names',
    's.csv': SHEET,
  });
  const page = await open((await reviewOf(term, '--course c.yaml --gradebook s.csv')).address);
  await seen(page, '3 things left to settle');
  await press(page, 'n', 'clear names');
  await press(page, 'g');
  await fillIn(page, '6,5', '=Short, "odd" names');
  await seen(page, 'Saved. Ann has 96.5 of 110.');
  await press(page, 'n', 'Which program counts?');
  await press(page, '2', 'Saved. Bob has 90 of 110.');
  await press(page, 'u', 'Undone. Bob has no mark.');
  await press(page, '1', 'Saved. Bob has 100 of 110.');
  await press(page, 'n');
  await press(page, 'h', 'Saved. Bob has 110 of 110.');
  await press(page, 'n', 'Every mark is settled');

  expect(decisionLines(term)).toEqual([
    `1,style,6.5,"'=Short, ""odd"" names"`,
    '2,maze.c,,',
    '2,style,held,',
  ]);
  const download = page.waitForEvent('download');
  await page.getByText('Download gradebook.csv').press('Enter');
  expect(readFileSync(await (await download).path(), 'utf8')).toContain(
    'Ann,87.73,100,"&#61;Short, ""odd"" names"',
  );
  expect(term.rowsOf('out/marks.csv')[0]).toMatchObject({
    mark: '96.5',
    out_of: '110',
    style: '6.5',
  });
});

test('a mended copy is judged, reported and kept, until the student hands in again', async () => {
  const broken = right.replace('return number;', 'return number');
  const term = termWith({ [handIn('Ann', 1)]: broken });
  const review = await reviewOf(term);
  const page = await open(review.address);
  await press(page, 'n', 'It does not compile');
  await press(page, 'm');
  await page.locator('.cm-content:focus').waitFor();
  await page.keyboard.press('End');
  await fillIn(page, ',', '5', 'A semicolon');
  await seen(page, 'the copy cannot be judged yet');
  await page.locator('.cm-content').focus();
  await page.keyboard.press('Backspace');
  await page.keyboard.type(';');
  await page.getByText('Judge the copy').click();
  await seen(page, 'Saved. Ann has 95 of 100.');
  await review.stop();

  await term.run('--timeout 3');
  expect(term.read('out/reports/Ann_1.report.txt')).toMatch(
    /Mark: 95 of 100.*for 5 points off\. A semicolon\n +maze\.c, line 23:\n +- +return number\n +\+ +return number;/s,
  );
  term.download({ [handIn('Ann', 1)]: wrong });
  expect((await term.run('--timeout 3')).stdout).toContain('which the later hand-in replaces');
  expect(term.marks()).toEqual({ Ann: 90 });
});

test("a play goes on from a rule's evidence, and takes lines and arrow keys", async () => {
  const page = await open(
    `${(await reviewOf(termWith({ [handIn('Ann', 1)]: wrong }))).address}#/student/id%201/start`,
  );
  await press(page, 'r');
  await vi.waitFor(
    async () => expect(await screenOf(page)).toMatch(/^0\s*$.*Enter a direction/ms),
    20_000,
  );
  await page.getByText('Start again').click();
  await vi.waitFor(async () => expect(await screenOf(page)).not.toContain('Enter a direction'));
  await page.keyboard.type('0 2\n2\ndx');
  await page.keyboard.press('Backspace');
  await page.keyboard.press('Enter');
  await page.keyboard.press('ArrowRight');
  await vi.waitFor(
    async () => expect(await screenOf(page)).toMatch(/Congratulations.*ended here/s),
    20_000,
  );
});

test('a program that reads keys gets each at once, and one that hangs is stopped', async () => {
  const source = planted('diamonds', [
    [
      'if (scanf(" %c", &key) != 1) return 0;',
      'key = getch(); if (key == \'q\') for (;;); if (key == -32) printf("code %d", getch() - 72 + 80 - 8);',
    ],
  ]);
  const review = await reviewOf(
    termWith({ [handIn('Ann', 1)]: source }),
    '--timeout 0.3',
    'diamonds',
  );
  const page = await open(`${review.address}#/student/id%201`);
  await press(page, 't');
  await page.locator('.xterm textarea:focus').waitFor({ state: 'attached' });
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('q');
  await vi.waitFor(
    async () => expect(await screenOf(page)).toMatch(/code 72.*was stopped/s),
    20_000,
  );
});

test('an edit elsewhere is never overwritten, and a failed save keeps what was typed', async () => {
  const term = termWith({ [handIn('Ann', 1)]: wrong });
  const review = await reviewOf(term);
  const page = await open(`${review.address}#/student/id%201/start`);
  const comment = page.getByRole('form', { name: 'Decide start' }).getByLabel('Comment');
  await comment.fill('Mine');
  term.decide('1,start,3,From the file');
  await seen(page, '93 of 100');
  await page.getByRole('button', { name: 'Hold' }).click();
  await seen(page, 'Not saved: this was changed elsewhere');
  expect(decisionLines(term)).toEqual(['1,start,3,From the file']);

  await review.stop();
  await page.getByRole('button', { name: 'Hold' }).click();
  await seen(page, 'Not saved: hunter review does not answer');
  expect(await comment.inputValue()).toBe('Mine');
});

test("an editor's text does not replace a copy that was mended elsewhere meanwhile", async () => {
  const term = termWith({ [handIn('Ann', 1)]: wrong });
  const { address } = await reviewOf(term);
  const tabs = [await open(`${address}#/student/id%201`), await open(`${address}#/student/id%201`)];
  for (const [index, page] of tabs.entries()) {
    await press(page, 'm');
    await page.locator('.cm-content:focus').waitFor();
    await page.keyboard.type(`// ${index}\n`);
  }
  await tabs[0].getByText('Judge the copy').click();
  await seen(tabs[1], 'teacher: mended');
  const before = decisionLines(term);
  await tabs[1].getByText('Judge the copy').click();
  await seen(tabs[1], 'Not saved: this was changed elsewhere');
  expect(decisionLines(term)).toEqual(before);
});

test('a second look is remembered', async () => {
  const term = termWith({ [handIn('Ann', 1)]: wrong });
  await term.run();
  term.decide('1,adjust,-1,Late');
  await term.run();
  term.download({ [handIn('Ann', 1)]: right });
  const review = await reviewOf(term);
  const page = await open(review.address);
  await press(page, 'n');
  await press(page, 'o', 'Queue (0)');
  await review.stop();
  expect((await term.run()).stdout).not.toContain('second look');
});

test.for(['light', 'dark'])(
  'in %s, every view is accessible, fits a phone, and shows text as text',
  async (colorScheme) => {
    const markup = '<img src=x onerror=alert(1)>';
    const term = termWith({
      [handIn(markup, 1)]: mazeAround(`puts("${markup}</script>")`),
      [handIn('Bob', 2)]: erraticMaze(),
    });
    await term.run();
    term.decide(`1,,,${markup}`);
    const page = await open((await reviewOf(term)).address, {
      colorScheme,
      viewport: { width: 380, height: 700 },
    });
    const check = async () => {
      expect(await accessibilityFaults(page)).toEqual([]);
      expect(await page.locator('img').count()).toBe(0);
      expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(380);
    };
    await seen(page, '9 things left');
    await check();
    for (const [key, text] of [
      ['f', 'Download marks.csv'],
      ['v', 'The spread of marks'],
    ]) {
      await press(page, key, text);
      await check();
    }
    await page.getByRole('link', { name: markup }).click();
    for (const [key, text] of [
      ['s', '#include'],
      ['r', 'Start again'],
    ]) {
      await press(page, key, text);
      await check();
    }
  },
);
