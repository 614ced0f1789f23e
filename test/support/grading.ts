import { readdirSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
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
  return planted(game, [[right, wrong]]);
}

export function planted(game, edits) {
  return edits.reduce((source, [right, wrong]) => {
    expect(source).toContain(right);
    return source.replace(right, wrong);
  }, solutionOf(game));
}

/** The right maze solution, with some C of its own before and after it plays. */
export function mazeAround(before, after = '') {
  const headers = [
    'arpa/inet',
    'fcntl',
    'signal',
    'stdio',
    'stdlib',
    'string',
    'sys/stat',
    'unistd',
  ].map((name) => `#include <${name}.h>\n`);
  const game = solutionWith('maze', 'int main(void)', 'int play(void)');
  return `${headers.join('')}${game}\nint main(int argc, char **argv) { ${before}; play(); ${after}; }\n`;
}

/** A maze whose every rule is undecided, since no two of its runs are alike. */
export const erraticMaze = () => mazeAround('long n; getentropy(&n, sizeof n); printf("%ld", n)');

/** Grades many submissions in one go, and gives each one's row of the CSV by its name. */
export async function rowsOf(line, submissions, env) {
  const files = Object.entries(submissions).flatMap(([name, content]) =>
    typeof content === 'string' || Buffer.isBuffer(content)
      ? [[name, content]]
      : Object.entries(content).map(([file, text]) => [`${name}/${file}`, text]),
  );
  const words = [...line.split(' '), '--format', 'csv', ...Object.keys(submissions)];
  const { stdout, stderr } = await grade(words, Object.fromEntries(files), env);
  expect(stderr).toBe('');
  const rows = parse(stdout, { columns: true });
  return Object.fromEntries(Object.keys(submissions).map((name, index) => [name, rows[index]]));
}

const CASE = 'unknown-keys-do-nothing';

/** The verdict of each submission on one case of the maze that has many keys. */
export async function verdictsOf(submissions, env, options = '') {
  const rows = await rowsOf(`maze --case ${CASE} ${options}`.trim(), submissions, env);
  return Object.fromEntries(Object.entries(rows).map(([name, row]) => [name, row[CASE]]));
}

export async function expectAll(verdict, submissions, env, options) {
  const expected = Object.fromEntries(Object.keys(submissions).map((name) => [name, verdict]));
  expect(await verdictsOf(submissions, env, options)).toEqual(expected);
}

export const withVerdict = (row, verdict) =>
  Object.keys(row).filter((rule) => row[rule] === verdict);
