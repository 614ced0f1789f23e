// The two folders were written by the releases that had those versions.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { ROOT } from '../support/binary.ts';
import { startReview } from '../support/browser.ts';
import { needsCompiler } from '../support/c.ts';
import { expectRefusal } from '../support/refusal.ts';
import { handIn, right, termWith, wrong } from '../support/term.ts';

beforeEach(needsCompiler);

const fixtureOf = (version) => join(ROOT, `fixtures/marked-version-${version}`);
const gradesOf = (term) => term.rowsOf('out/gradebook.csv').map(({ Grade }) => Grade);

function termOf(version, files = {}) {
  const term = termWith(files);
  cpSync(fixtureOf(version), term.cwd, { recursive: true });
  term.edit = (name, old, text) =>
    term.write(`out/${name}`, term.read(`out/${name}`).replace(old, text));
  return term;
}

test.for(['', '--gradebook sheet.csv'])(
  'version 1 keeps its students, and what was typed into its gradebook: %s',
  async (sheet) => {
    const term = termOf(1, { [handIn('Cem', 13)]: right });
    const old = (name) => readFileSync(join(fixtureOf(1), 'out', name));
    term.edit('gradebook.csv', 'Bob,9,', 'Bob,9.5,');
    await term.run(sheet);
    expect(term.marks()).toEqual({ Ann: 100, Bob: 90, Cem: 100 });
    expect(gradesOf(term)).toEqual(['10', '9.5', '10']);
    for (const name of ['marks.csv', 'index.html', 'feedback.zip'])
      expect(readFileSync(term.at(`out/kept/${name}`))).toEqual(old(name));
    expect(term.read('out/reports/Bob_12.report.txt')).toBe(`${old('reports/Bob_12.report.txt')}`);
    term.decide('11,adjust,-10,');
    await term.again();
    expect(gradesOf(term)).toEqual(['9', '9.5', '10']);
  },
);

test('version 1 asks once for the course that it did not keep', async () => {
  const term = termOf(1, { 'c.yaml': 'marks: { start: 10 }' });
  term.edit('reports/Ann_11.report.txt', '--by rules', '--by rules --course c.yaml');
  expectRefusal(await term.again(), 'give it once more');
  for (const more of ['--course c.yaml', '']) expect((await term.again(more)).exitCode).toBe(1);
});

function expectWhole(term) {
  expect(term.marks()).toEqual({ Ann: 98, Bob: 95, Cem: 95, Dee: 'none' });
  expect(gradesOf(term)).toEqual(['9.8', '9', '9.5', '']);
  expect(term.rowsOf('out/marks.csv')[0].notes).toContain('decided on an earlier hand-in');
  expect(term.rowsOf('out/similar.csv').map(({ student, other }) => student + other)).toEqual([
    'AnnBob',
    'BobCem',
  ]);
  expect(term.read('out/reports/Bob_12.report.txt')).toContain(
    '--course c.yaml --undecided give --timeout 3',
  );
}

test('version 2 keeps its course, options, decisions, mend, dismissal and hand mark', async () => {
  const term = termOf(2, { [handIn('Cem', 13)]: wrong, 'c.yaml': 'marks: { start: 30 }' });
  const decisions = term.read('out/decisions.csv');
  expect((await term.again()).stdout).not.toMatch(/that changed|by hand, and its copy|are gone/);
  expectWhole(term);
  expect(term.read('out/decisions.csv')).toBe(decisions);

  expect((await term.run('--course c.yaml')).stdout).toContain(
    'You gave 15 when start was worth 20',
  );
  expect(term.rowsOf('out/similar.csv')).toHaveLength(3);
});

test('version 2 can be reviewed as it is', async () => {
  const term = termOf(2);
  expect(await (await startReview(term.cwd)).stop()).toMatchObject({ exitCode: 0, stderr: '' });
  expectWhole(term);
});
