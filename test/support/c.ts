import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { ROOT } from './binary.ts';
import { folderWith } from './folders.ts';

const hasCompiler = spawnSync('cc', ['--version']).status === 0;
const hasGlibc = process.report.getReport().header.glibcVersionRuntime !== undefined;

/** For `beforeEach`. In CI nothing skips, so a missing compiler fails there. */
export function needsCompiler({ skip }) {
  skip(!hasCompiler && !process.env.CI, 'no C compiler: `cc` is not on the PATH');
}

export function needsSandbox({ skip }) {
  skip(process.platform !== 'linux', 'only Linux confines');
}

export function needsGlibc({ skip }) {
  skip(!hasGlibc && !process.env.CI, "this system's rand() is not the GNU C library's");
}

export function solutionOf(game) {
  return readFileSync(join(ROOT, 'fixtures', game, 'solution.c'), 'utf8');
}

export async function compiled(source) {
  const cwd = folderWith({ 'main.c': source });
  await execa('cc', ['-Wall', '-Werror', 'main.c', '-o', 'program', '-lm'], { cwd });
  return join(cwd, 'program');
}
