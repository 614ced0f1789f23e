import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, test } from 'vitest';
import { ROOT, shell } from '../support/binary.ts';
import { needsCompiler, solutionOf } from '../support/c.ts';
import {
  erraticMaze,
  grade,
  mazeAround,
  rowsOf,
  solutionWith,
  withVerdict,
} from '../support/grading.ts';
import { expectRefusal } from '../support/refusal.ts';

beforeEach(needsCompiler);

/** One mistake for each rule, to plant in `fixtures/GAME/solution.c`. */
// biome-ignore format: a table, one mistake a line
const MISTAKES = {
  diamonds: {
    grid: ['r < SIZE; r++', 'r < SIZE - 1; r++'],
    start: ['row = START_ROW, col = START_COL', 'row = 1, col = 3'],
    hidden: ["'H' : '-'", "'H' : has_guard(r, c, COUNT) ? 'M' : '-'"],
    moves: ["'a': next_col--", "'a': next_col -= 2"],
    edges: ['if (!on_field(next_row, next_col))', 'if (next_row < 0) next_row = 9;\nif (!on_field(next_row, next_col))'],
    distances: ['abs(col - diamond_col[i])', 'abs(col - diamond_col[i]) / 2'],
    'five-diamonds': ['do {\n            row = rand() % SIZE;', 'row = rand() % SIZE; col = rand() % SIZE;\nwhile (diamond_at(row, col, i) >= 0);\ndo {\nrow = rand() % SIZE;'],
    'random-deal': ['srand(time(NULL))', 'srand(7)'],
    guards: ['!has_guard(row, col, guard)', '1'],
    'catch-returns': ['            col = START_COL;\n', ''],
    lives: ['is %d\\n", lives)', 'is %d\\n", 2)'],
    'fourth-catch': ['lives == 0', 'lives == 1'],
    win: ['left == 0', 'left == 1'],
  },
  detector: {
    sizes: ['BOARD_WIDTH, BOARD_HEIGHT, right', '250, BOARD_HEIGHT, right'],
    centre: ["x = read_coordinate('x');\n        double y", "y = read_coordinate('x');\n        double x"],
    edges: ['y1 < 0', 'y < 10'],
    'invalid-is-free': ['%d\\n", attempts);\n            continue', '%d\\n", --attempts);\n            continue'],
    miss: ['printf("> You missed', 'width /= 2; height /= 2; printf("> You missed'],
    'partial-costs': ['width /= 2;', 'width /= 2; attempts++;'],
    shrink: ['fmin(top, y2)', 'top'],
    halve: ['height /= 2;', ''],
    win: [' && y2 >= top', ' && y2 > bottom'],
    'attempts-end': ['attempts > 0', 'attempts >= 0'],
    decimals: ['== 1) return number', '== 1) return (int)number'],
  },
  maze: {
    'set-up': ['build(row, col, exit_side);', 'build(row, col > 12 ? col - 1 : col, exit_side);'],
    barriers: ['inside(r, c))', 'inside(r, c) && r > 0)'],
    start: ['player_col = COLS - 1', 'player_col = ROWS - 1'],
    moves: ['player_row = row;', "maze[player_row][player_col] = 'P'; player_row = row;"],
    edges: ["!inside(row, col) || maze[row][col] == 'B'", "!inside(abs(row), col) || maze[abs(row)][col] == 'B'"],
    blocked: ["maze[row][col] == 'B') {", "(side != 0 && maze[row][col] == 'B')) {"],
    'other-keys': ["case 'w':", "case 'W': case 'w':"],
    win: ['printf("Congrat', 'print_turn(); printf("Congrat'],
    wording: ['treasure!', 'treasure.'],
  },
};

describe.each(Object.keys(MISTAKES))('%s', { timeout: 300_000 }, (game) => {
  test('each planted mistake breaks its own rule, and no other', async () => {
    const sources = Object.entries(MISTAKES[game]).map(([rule, [right, wrong]]) => [
      `${rule}.c`,
      solutionWith(game, right, wrong),
    ]);
    const rows = await rowsOf(game, Object.fromEntries(sources));
    expect(Object.values(rows).map((row) => withVerdict(row, 'broken').join())).toEqual(
      Object.keys(MISTAKES[game]),
    );
  });

  test('every rule holds for right programs in other words, layouts and keys', async () => {
    const folder = join(ROOT, 'fixtures/styles', game);
    const styles = readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]);
    const rows = await rowsOf(game, {
      'ours.c': solutionOf(game),
      ...Object.fromEntries(styles),
    });
    for (const [name, row] of Object.entries(rows)) {
      const lost = game === 'maze' && name !== 'ours.c' ? ['wording'] : [];
      expect([name, withVerdict(row, 'broken'), row.undecided]).toEqual([name, lost, '0']);
    }
  });
});

const noBarriers = () => solutionWith('maze', " || maze[row][col] == 'B') {", ') {');

test('a broken rule has a sentence, a play and a command that replays it, the same each time', async () => {
  const { stdout, exitCode, cwd } = await grade('maze a.c', { 'a.c': noBarriers() });
  expect(stdout).toMatch(/^a\.c: 87 of 100\n\n {2}held +set-up +10\/10 /);
  expect(stdout).toMatch(
    /BROKEN blocked: With a barrier on \d+,\d+, .*\n {2}A play with seed 1, after typing .*\n {4}typed: \w\n {4}\| - - /,
  );
  expect(exitCode).toBe(1);
  expect((await shell('hunter grade maze --jobs 1 a.c', { cwd })).stdout).toBe(stdout.trimEnd());
  const replayed = await shell(/Replay: (.*)/.exec(stdout)[1], { cwd });
  expect(replayed.stdout).toMatch(/^a\.c: 0 of 13\n.*seed 1:\n {4}\| Please enter the row/s);
});

test('undecided points are shown, and never given where they are over a third', async () => {
  const files = { 'a.c': erraticMaze() };
  expect((await grade('maze a.c', files)).stdout).toMatch(
    /^a\.c: 0 of 100; 100 undecided points \(withheld\).*prints something else each time/s,
  );
  const { stdout, exitCode } = await grade('maze --undecided give --format gradescope a.c', files);
  const { tests } = JSON.parse(stdout);
  expect(tests.map(({ score }) => score)).toEqual([0, 0, 0, 0, 0, 0, 0, 0, 0]);
  expect(tests[0].output).toContain('This mark is not final');
  expect(tests[3].output).toContain('UNDECIDED moves');
  expect(exitCode).toBe(1);
});

test('a program that never starts breaks every rule, and one that hangs or floods later only its own', async () => {
  const rows = await rowsOf('maze --timeout 0.5', {
    'syntax.c': 'int int',
    'hang.c': 'int main() { for (;;); }',
    'crash.c': mazeAround('abort()'),
    'flood.c': solutionWith('maze', 'printf("You cannot', 'for (;;) printf("You cannot'),
    'stuck.c': solutionWith('maze', 'default: continue;', 'default: for (;;);'),
  });
  for (const name of ['syntax.c', 'hang.c', 'crash.c'])
    expect(withVerdict(rows[name], 'broken')).toHaveLength(9);
  expect(withVerdict(rows['flood.c'], 'broken')).toEqual(['edges', 'blocked']);
  expect(withVerdict(rows['stuck.c'], 'broken')).toEqual(['other-keys']);
});

test('C++ streams, raw reads and a scanf that reads ahead are followed too', async () => {
  const reading = (code, top) =>
    `${top}\n${solutionWith('maze', 'if (scanf(" %c", &key) != 1) return 0;', code)}`;
  const rows = await rowsOf('maze', {
    'cin.cpp': reading('std::ios::sync_with_stdio(false); std::cin >> key;', '#include <iostream>'),
    'read.c': reading('system("stty raw"); read(0, &key, 1);', '#include <unistd.h>'),
    'lag.c': solutionWith('maze', '" %c"', '" %c\\n"'),
  });
  expect(Object.values(rows).map(({ mark }) => mark)).toEqual(['100', '100', '100']);
});

test('marking by cases suggests the rules when the wording is another', async () => {
  const { stderr } = await grade('maze --by cases a.c', {
    'a.c': solutionWith('maze', 'Please enter', 'Enter'),
  });
  expect(stderr).toContain('--by rules');
  expect((await grade('maze --by cases a.c', { 'a.c': noBarriers() })).stderr).toBe('');
});

test.for([
  ['maze --by rules -- true', 'takes C sources'],
  ['maze --by rules --case step-up a.c', '--case goes only with --by cases'],
  ['maze --by cases --rule win a.c', '--rule goes only with --by rules'],
  ['maze --rule wni a.c', 'Did you mean win?'],
  ['diamonds --rule wording a.c', 'worth 0'],
])('grade %s is refused', async ([line, cause]) => {
  expectRefusal(await grade(line, { 'a.c': '' }), cause);
});
