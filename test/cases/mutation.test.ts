import { beforeEach, expect, test } from 'vitest';
import { hunter } from '../support/binary.ts';
import { needsCompiler, solutionOf } from '../support/c.ts';
import { folderWith } from '../support/folders.ts';
import { MISTAKES } from './mistakes.ts';

beforeEach(needsCompiler);

test.for(Object.entries(MISTAKES))(
  '%s: the solution passes every case, and each planted mistake fails one',
  { timeout: 300_000 },
  async ([game, mistakes]) => {
    const solution = solutionOf(game);
    const sources = { 'right.c': solution };
    for (const [name, right, wrong] of mistakes) {
      expect(solution.split(right), `the place for "${name}"`).toHaveLength(2);
      sources[`${name}.c`] = `#include <string.h>\n${solution.replace(right, wrong)}`;
    }

    const args = ['grade', game, '--format', 'csv', '--timeout', '5', ...Object.keys(sources)];
    const { stdout } = await hunter(args, { cwd: folderWith(sources) });
    const rows = stdout
      .trim()
      .split('\n')
      .slice(1)
      .map((row) => row.split(','));
    expect(rows).toHaveLength(mistakes.length + 1);
    expect(rows.filter((row) => row.includes('compile-error')).map(([name]) => name)).toEqual([]);
    expect(rows.filter(([, passed, total]) => passed === total).map(([name]) => name)).toEqual([
      'right.c',
    ]);
  },
);
