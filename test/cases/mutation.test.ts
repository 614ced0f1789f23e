import { beforeEach, expect, test } from 'vitest';
import { needsCompiler, solutionOf } from '../support/c.ts';
import { folderWith } from '../support/folders.ts';
import { rowsOf } from '../support/grading.ts';
import { MISTAKES } from './mistakes.ts';

beforeEach(needsCompiler);

/** A course with other numbers, and what changes in a C solution for it. */
const COURSES = {
  diamonds: [
    '{ rows: 12, columns: 12, start: "7,3", diamonds: 6, lives: 5 }',
    {
      'SIZE 10': 'SIZE 12',
      'COUNT 5': 'COUNT 6',
      'ROW 2': 'ROW 7',
      'COL 4': 'COL 3',
      'lives = 3': 'lives = 5',
      'the 5': 'the 6',
      'have 3': 'have 5',
      'lives < 3': 'lives < 5',
      'row == 9': 'row == 11',
    },
  ],
  maze: ['{ rows: 12, columns: 15 }', { 'ROWS 10': 'ROWS 12', 'COLS 20': 'COLS 15' }],
  detector: [
    '{ board: 240x400, region: 25x10, at: "152.5,210", detector: 30x24, attempts: 8 }',
    {
      'WIDTH 200': 'WIDTH 240',
      'HEIGHT 300': 'HEIGHT 400',
      '85, right = 100, bottom = 100, top = 120': '140, right = 165, bottom = 205, top = 215',
      'width = 20, height = 20': 'width = 30, height = 24',
      'attempts = 10': 'attempts = 8',
      'y < 10': 'y < 12',
    },
  ],
};

test.for(
  Object.keys(MISTAKES).flatMap((game) => [
    [game, 'the default'],
    [game, 'other'],
  ]),
)(
  '%s with %s numbers: the solution passes every case, and each planted mistake fails one',
  { timeout: 300_000 },
  async ([game, which]) => {
    const [numbers, changes] = which === 'other' ? COURSES[game] : ['', {}];
    const adapted = (source) =>
      Object.entries(changes).reduce((text, [from, to]) => text.replace(from, to), source);
    const solution = solutionOf(game);
    const sources = { 'right.c': adapted(solution) };
    for (const [name, right, wrong] of MISTAKES[game]) {
      expect(solution.split(right), `the place for "${name}"`).toHaveLength(2);
      sources[`${name}.c`] = adapted(`#include <string.h>\n${solution.replace(right, wrong)}`);
    }

    const course = `${folderWith({ 'c.yaml': `numbers: ${numbers}` })}/c.yaml`;
    const rows = Object.values(
      await rowsOf(`${game} --by cases --course ${course} --timeout 0.3`, sources),
    );
    const named = (isSo) => rows.filter(isSo).map(({ submission }) => submission);
    expect(named((row) => Object.values(row).includes('compile-error'))).toEqual([]);
    expect(named(({ passed, total }) => passed === total)).toEqual(['right.c']);
  },
);
