import { beforeEach, expect, test, vi } from 'vitest';
import { startReview } from '../support/browser.ts';
import { needsCompiler } from '../support/c.ts';
import { decisionLines, fillIn, press, reviewOf, seen, withBrowser } from '../support/pages.ts';
import { handIn, right, termWith, wrong } from '../support/term.ts';

beforeEach(needsCompiler);
const open = withBrowser();

const COURSE = '--course c.yaml';
const ANN = '#/student/id%201/style';
const classOfThree = () =>
  termWith({
    [handIn('Ann', 1)]: right,
    [handIn('Bob', 2)]: right,
    [handIn('Cy', 3)]: right,
    'c.yaml': 'criteria:\n  style: 10',
  });
const commentOf = (page) => page.getByRole('form', { name: 'Decide style' }).getByLabel('Comment');
const slowDown = (page, pattern, ms) =>
  page.route(pattern, (route) => setTimeout(() => route.continue().catch(() => {}), ms));

test('what is typed outlives the next student, a reload and a restart, and Finish names it', async () => {
  const term = classOfThree();
  const review = await reviewOf(term, COURSE);
  term.decide('*,style,5,');
  const page = await open(review.address + ANN);
  await press(page, 'c');
  await page.keyboard.type('Half a thought');
  await page.reload();
  await vi.waitFor(async () => expect(await commentOf(page).inputValue()).toBe('Half a thought'));
  await press(page, 'f', '1 form is not saved');
  await review.stop();

  const again = await startReview(term.cwd);
  const later = await open(`${again.address}#/finish`);
  await seen(later, 'Half a thought');
  await later.getByRole('button', { name: 'Discard' }).click();
  await seen(later, 'Every mark is settled');
  await again.stop();
});

test("what an editor's old copy takes away is named, and put back", async () => {
  const term = classOfThree();
  const page = await open((await reviewOf(term, COURSE)).address + ANN);
  await press(page, 'g');
  await fillIn(page, '7', 'Tidy');
  await seen(page, 'Ann has 107');
  term.decide('2,style,3,');
  await seen(page, 'Ann: style 7 (Tidy)');
  await page.getByRole('button', { name: 'Put back' }).click();
  await vi.waitFor(() => expect(decisionLines(term)).toEqual(['2,style,3,', '1,style,7,Tidy']));
});

test("after a refused save, another tab's decision is a conflict that shows both", async () => {
  const term = classOfThree();
  const { address } = await reviewOf(term, COURSE);
  const [one, other] = [await open(address + ANN), await open(address + ANN)];
  await press(one, 'g');
  await fillIn(one, '11', 'Mine');
  await seen(one, 'cannot get 11 points');
  await press(other, 'g');
  await fillIn(other, '4', 'Theirs');
  await seen(other, 'Ann has 104');
  await press(one, 'g');
  await fillIn(one, '9');
  await seen(one, 'Not saved: this was changed elsewhere');
  await seen(one, 'Saved elsewhere meanwhile: 4 Theirs');
  expect([await commentOf(one).inputValue(), decisionLines(term)]).toEqual([
    'Mine',
    ['1,style,4,Theirs'],
  ]);
  await one.getByRole('button', { name: 'Let mine replace it' }).click();
  await one.getByRole('button', { name: 'Save', exact: true }).click();
  await vi.waitFor(() => expect(decisionLines(term)).toEqual(['1,style,9,Mine']));
});

test('a double click adds one adjustment, and takes one back', async () => {
  const term = classOfThree();
  const page = await open((await reviewOf(term, COURSE)).address + ANN);
  const form = page.getByRole('form', { name: 'Adjust the mark' });
  for (const [points, mark] of [
    ['-5', 95],
    ['-20%', 76],
  ]) {
    await form.getByLabel('Add points').fill(points);
    await form.getByRole('button', { name: 'Add' }).dblclick();
    await seen(page, `Saved. Ann has ${mark} of 110.`);
  }
  await page.getByRole('button', { name: 'Take back' }).first().dblclick({ delay: 150 });
  await seen(page, 'Saved. Ann has 80 of 110.');
  expect(decisionLines(term)).toEqual(['1,adjust,-20%,']);
});

test('keys wait for a slow server, and words that no field takes set no marks', async () => {
  const term = classOfThree();
  const page = await open((await reviewOf(term, COURSE)).address);
  await seen(page, '3 things left');
  await slowDown(page, /students|decide/, 200);
  await fillIn(page, 'ng7', 'bold, hard names');
  await fillIn(page, 'ng3', 'bah');
  await page.keyboard.type('nhn');
  await seen(page, 'Every mark is settled');
  expect(decisionLines(term)).toEqual([
    '1,style,7,"bold, hard names"',
    '2,style,3,bah',
    '3,style,held,',
  ]);
  await page.keyboard.type('gave up');
  await seen(page, 'No field took this: gave up');
  expect(decisionLines(term)).toHaveLength(3);
});

test("undo takes back a second look, and not another student's mark", async () => {
  const term = termWith({ [handIn('Ann', 1)]: wrong, [handIn('Bob', 2)]: wrong });
  await term.run();
  term.decide('1,adjust,-1,Late');
  await term.run();
  term.download({ [handIn('Ann', 1)]: right });
  const page = await open(`${(await reviewOf(term)).address}#/student/id%202/start`);
  await press(page, 'h', 'Bob has 100');
  await page.keyboard.type('no');
  await seen(page, 'Queue (0)');
  await press(page, 'u', 'Queue (1)');
  expect(decisionLines(term)).toEqual(['1,adjust,-1,Late', '2,start,held,']);
});

test('text that is typed while a copy is judged stays, and a failure is told elsewhere too', async () => {
  const term = termWith({ [handIn('Ann', 1)]: wrong });
  const page = await open(`${(await reviewOf(term)).address}#/student/id%201`);
  await slowDown(page, /mend$/, 500);
  await press(page, 'm');
  await page.keyboard.type('// first\n');
  await page.getByText('Judge the copy').click();
  await page.locator('.cm-content').focus();
  await page.keyboard.type('second');
  await seen(page, 'Saved. Ann has 90');
  expect(await page.locator('.cm-content').innerText()).toMatch(/^\/\/ first\nsecond/);
  await page.getByText('Judge the copy').click();
  await press(page, 'f', 'The mended copy of Ann is not saved');
  await seen(page, 'the copy cannot be judged yet');
});

test('one decision goes to all who are late, and is undone as one', async () => {
  const term = classOfThree();
  const status = (late) => `Submitted for grading - ${late}`;
  term.write(
    's.csv',
    `Identifier,Full name,Status,Grade,Maximum Grade
Participant 1,Ann,${status('2 days 3 hours late')},,100
Participant 2,Bob,${status('Extension granted until: 4 May 2026')},,100
Participant 3,Cy,${status('5 mins late - Graded')},,100\n`,
  );
  const page = await open(`${(await reviewOf(term, '--gradebook s.csv')).address}#/class`);
  await page.getByLabel('Show', { exact: false }).first().selectOption('Late');
  const form = page.getByRole('form', { name: 'Decide for all who are shown' });
  await form.getByLabel('Points').fill('-10%');
  for (const _time of [1, 2]) await form.getByRole('button').click();
  await vi.waitFor(() => expect(term.marks()).toEqual({ Ann: 90, Bob: 100, Cy: 90 }), 20_000);
  await page.getByRole('button', { name: 'Undo' }).click();
  await seen(page, 'Undone for 2 students');
  expect(decisionLines(term)).toEqual([]);
});

test('search takes names as people type them, and a bad address gives the first page', async () => {
  const names = ['Ann Lee', "Pat O'Neil", 'Łukasz Bąk'];
  const term = termWith(Object.fromEntries(names.map((name, id) => [handIn(name, id + 1), right])));
  const page = await open(`${(await reviewOf(term)).address}#/student/%E0`);
  await seen(page, 'Nothing is left to settle');
  await press(page, 'v');
  for (const [place, typed] of ['Lee, Ann', 'oneil', 'lukasz'].entries()) {
    await page.getByLabel('Search').fill(typed);
    expect(await page.locator('tbody th bdi').allInnerTexts()).toEqual([names[place]]);
  }
});
