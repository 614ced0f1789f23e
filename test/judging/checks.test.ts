import { join } from 'node:path';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { catchReturns } from '../../src/assignments/diamonds/checks/catches.ts';
import { CannotTell, factsFrom, OutOfReach, rulingOf } from '../../src/judging/rules/facts.ts';
import { held } from '../../src/judging/rules/ruling.ts';
import { withinTotalTime } from '../../src/marking/time-limit.ts';
import { ROOT } from '../support/binary.ts';

const cell = (row, column) => ({ row, column });

test.for([
  ['the start of the assignment', cell(2, 4), 'held'],
  ["the program's own wrong start", cell(1, 3), 'held'],
  ["the guard's cell", cell(5, 5), 'broken'],
  ['one of several cells that show him', cell(5, 5), 'undecided', cell(0, 0)],
])('a catch that leaves the hunter on %s', ([, at, verdict, ...trail]) => {
  const grids = [[at, ...trail].map((each) => ({ ...each, symbol: 'H' }))];
  const deals = [{ start: cell(1, 3), catches: [{ target: cell(5, 5), at, grids }] }];
  const facts = {
    dealing: { deals },
    chases: [],
    sight: { piece: 'H' },
    terms: { start: cell(2, 4), lives: 3 },
  };
  expect(catchReturns(facts).verdict).toBe(verdict);
});

test("a study's obstacle reaches only the rules that rest on its fact", async () => {
  const fail = (obstacle) => () => {
    throw obstacle;
  };
  const facts = await factsFrom({
    grid: () => 10,
    keys: fail(new CannotTell('no key was found')),
    walk: ({ keys }) => keys,
    win: fail(new OutOfReach('It crashes.', {})),
  });
  const needing = (name) => rulingOf((known) => known[name] && held(), facts);
  expect(needing('grid').verdict).toBe('held');
  expect(needing('walk')).toEqual({ verdict: 'undecided', reason: 'no key was found' });
  expect(needing('win')).toMatchObject({ verdict: 'broken', reason: 'It crashes.' });
});

test("a program's runs have a limit in all", async () => {
  const program = withinTotalTime(async () => ({ seconds: 101 }));
  for (let run = 0; run < 3; run++) await program({ seconds: 2 });
  await expect(program({ seconds: 2 })).rejects.toThrow('more than 300 seconds in all');
});

test('the judges need nothing of Node', async () => {
  const { outputFiles } = await build({
    entryPoints: [join(ROOT, 'src/marking/marking.ts')],
    bundle: true,
    external: ['web-tree-sitter'],
    platform: 'browser',
    minify: true,
    outdir: 'unwritten',
    write: false,
    logLevel: 'silent',
  });
  for (const { text } of outputFiles)
    expect(text).not.toMatch(/\bBuffer\.from|\bprocess\.(env|cwd|argv)/);
});
