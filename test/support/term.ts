import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { hunter } from './binary.ts';
import { solutionOf } from './c.ts';
import { folderWith } from './folders.ts';

export const right = solutionOf('maze');
/** It breaks `start`, and so gets 90. */
export const wrong = right.replace("maze[0][0] != '-'", '0');

export const handIn = (name, id, file = 'maze.c') =>
  `d/${name}_${id}_assignsubmission_file/${file}`;

/** A teacher's folder, with the download in `d` and the marks in `out`. */
export function termWith(files, words = '') {
  const cwd = folderWith(files);
  const at = (name) => join(cwd, name);
  const read = (name) => readFileSync(at(name), 'utf8');
  const write = (name, text) => {
    mkdirSync(dirname(at(name)), { recursive: true });
    writeFileSync(at(name), text);
  };
  const rowsOf = (name) => parse(read(name), { bom: true, columns: true });
  return {
    ...{ cwd, at, read, write, rowsOf },
    run: (more = '', game = 'maze') =>
      hunter(`grade ${game} ${words} --class d --out out ${more}`.trim().split(/ +/), { cwd }),
    again: (more = '') => hunter(`grade --out out ${more}`.trim().split(/ +/), { cwd }),
    download(later) {
      rmSync(at('d'), { recursive: true });
      for (const [name, text] of Object.entries(later)) write(name, text);
    },
    decide: (...lines) =>
      write('out/decisions.csv', ['student,rule,points,comment', ...lines, ''].join('\n')),
    marks: () =>
      Object.fromEntries(
        rowsOf('out/marks.csv').map((row) => [
          row.student,
          row.mark === '' ? 'none' : Number(row.mark),
        ]),
      ),
  };
}
