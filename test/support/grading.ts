import { readdirSync } from 'node:fs';
import { expect } from 'vitest';
import { hunter } from './binary.ts';
import { solutionOf } from './c.ts';
import { folderWith } from './folders.ts';

/** Runs `hunter grade` among these files, and checks that it leaves no temporary file. */
export async function grade(line, files = {}, env = {}) {
  const cwd = folderWith(files);
  const TMPDIR = folderWith();
  const words = Array.isArray(line) ? line : line.split(' ');
  const result = await hunter(['grade', ...words], { cwd, env: { TMPDIR, ...env } });
  expect(readdirSync(TMPDIR)).toEqual([]);
  return { ...result, cwd };
}

/** The game's C solution with one piece of text replaced. */
export function solutionWith(game, right, wrong) {
  const solution = solutionOf(game);
  expect(solution).toContain(right);
  return solution.replace(right, wrong);
}

/** The right maze solution, with some C of its own before and after it plays. */
export function mazeAround(before, after = '') {
  const headers = ['signal', 'stdio', 'stdlib', 'string', 'sys/stat', 'unistd'].map(
    (name) => `#include <${name}.h>\n`,
  );
  const game = solutionWith('maze', 'int main(void)', 'int play(void)');
  return `${headers.join('')}${game}\nint main(int argc, char **argv) { ${before}; play(); ${after}; }\n`;
}
