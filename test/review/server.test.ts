import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { beforeEach, expect, test, vi } from 'vitest';
import { hunter } from '../support/binary.ts';
import { needsCompiler } from '../support/c.ts';
import { folderWith } from '../support/folders.ts';
import { post, reviewOf } from '../support/pages.ts';
import { expectRefusal } from '../support/refusal.ts';
import { handIn, right, termWith, wrong } from '../support/term.ts';

beforeEach(needsCompiler);

const twoStudents = () => termWith({ [handIn('Ann', 1)]: wrong, [handIn('Bob', 2)]: right });
const HOLD = {
  key: 'id 1',
  topic: 'rule start',
  was: [],
  now: [{ rule: 'start', points: 10, comment: '' }],
};

async function statusOf(address, headers) {
  const [response] = await once(
    request(address, { method: 'POST', headers }).end(JSON.stringify([HOLD])),
    'response',
  );
  return response.resume().statusCode;
}

test('nothing is shown or changed without the token, or from another host or origin', async () => {
  const term = twoStudents();
  const { address } = await reviewOf(term);
  const { origin, hostname, port } = new URL(address);
  expect(hostname).toBe('127.0.0.1');
  for (const path of ['/', '/class', `/${'0'.repeat(32)}/class`])
    expect((await fetch(origin + path)).status).toBe(403);
  const decide = `${address}decide`;
  for (const headers of [
    { host: `example.test:${port}` },
    { origin: 'http://example.test' },
    { origin: 'null' },
  ])
    expect(await statusOf(decide, headers)).toBe(403);
  expect(term.read('out/decisions.csv')).not.toContain('start');
  expect(await statusOf(decide, { origin })).toBe(200);
  expect((await fetch(`${address}downloads/..%2Fs.csv`)).status).toBe(404);
});

test("a save keeps the file's separator, line ends, other columns and other lines", async () => {
  const term = twoStudents();
  const { address } = await reviewOf(term);
  const before =
    'sep=;\r\nComment;Student;Rule;Points;Mine\r\n"Two\r\nlines";ann;START;1;keep\r\n;;;;\r\nNeat ;  BOB;;;\r\n';
  term.write('out/decisions.csv', before);
  const was = [{ rule: 'start', points: 1, comment: 'Two\nlines' }];
  const now = [{ rule: 'start', points: 6.5, comment: '12' }];
  expect((await post(address, 'decide', [{ ...HOLD, was, now }])).status).toBe(200);
  expect(term.read('out/decisions.csv')).toBe(
    before.replace('"Two\r\nlines";ann;START;1', `'12;1;start;"6,5"`),
  );
  await vi.waitFor(() => expect(term.marks()).toEqual({ Ann: 96.5, Bob: 100 }), 20_000);
});

test('a wrong decision, or a wrong line in the file, changes nothing', async () => {
  const term = twoStudents();
  const { address } = await reviewOf(term);
  const tooMany = await post(address, 'decide', [
    {
      ...HOLD,
      now: [{ rule: 'start', points: 11, comment: '' }],
    },
  ]);
  expect(await tooMany.text()).toContain('give 0 to 10');
  expect(term.read('out/decisions.csv')).not.toContain('start');
  term.decide('1,strat,3,');
  const before = readFileSync(term.at('out/decisions.csv'));
  expect(await (await post(address, 'decide', [HOLD])).text()).toContain('line 2');
  expect(readFileSync(term.at('out/decisions.csv'))).toEqual(before);
});

test('another version cannot be chosen while a mended copy counts', async () => {
  const term = termWith({ [handIn('Ann', 1, 'a.c')]: wrong, [handIn('Ann', 1, 'b.c')]: right });
  const { address } = await reviewOf(term);
  const decide = (topic, rule) =>
    post(address, 'decide', [{ key: 'id 1', topic, was: [], now: [{ rule, comment: '' }] }]);
  await decide(
    'mend',
    await (await post(address, 'students/0/mend', { files: { 'b.c': `${right}//` } })).json(),
  );
  expect(await (await decide('version', 'a.c')).text()).toContain('a mended copy of b.c counts');
  expect((await decide('version', 'b.c')).status).toBe(200);
});

test('a grading run waits for the review, whose end leaves the outputs whole and no file behind', async () => {
  const [term, TMPDIR] = [twoStudents(), folderWith()];
  const { address, stop } = await reviewOf(term, '', 'maze', { env: { TMPDIR } });
  expectRefusal(await term.run(), 'a review, is using out');
  const played = await post(address, 'students/0/play', { seed: 1, entries: [], known: 0 });
  expect((await played.json()).turns[0].text).toContain('Please enter');
  await post(address, 'decide', [HOLD]);
  expect(await stop()).toMatchObject({ exitCode: 0, stderr: '' });
  expect(term.marks().Ann).toBe(100);
  expect(readdirSync(TMPDIR)).toEqual([]);
  expect((await term.run()).stdout).toContain('Judged now: 0 of 2');
});

test('it opens its address in the browser', async ({ skip }) => {
  skip(process.platform !== 'linux', 'other systems have no xdg-open');
  const term = twoStudents();
  await term.run();
  writeFileSync(term.at('xdg-open'), `#!/bin/sh\necho "$1" > ${term.at('opened')}`, {
    mode: 0o755,
  });
  const review = hunter(['review', 'out'], { cwd: term.cwd, env: { PATH: term.cwd } });
  await vi
    .waitFor(() => expect(term.read('opened')).toMatch(/^http/), 20_000)
    .finally(() => review.kill('SIGINT'));
  expect((await review).stdout).toContain(term.read('opened'));
});

test.for([
  [[], 'needs the folder'],
  [['nowhere'], 'is no marked class'],
  [['out', '--port', 'x'], '--port takes'],
])('review %s is refused', async ([words, cause]) => {
  expectRefusal(await hunter(['review', ...words], { cwd: folderWith() }), cause);
});
