import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Match } from '../../src/games/match.ts';
import { anyKeys, anySeed, setupOf } from '../support/games.ts';

/** Plays the script, then its solution, and gives the moves once they are seen to win. */
function solved(args, script) {
  const match = new Match(setupOf(args));
  Array.from(match.play(script));
  fc.pre(!match.isOver);
  const { state } = match.latest;
  const solution = match.game.solve(state);
  if (solution.kind !== 'win') return { state, ...solution, fewest: Infinity };

  const entries = solution.moves.flatMap((move) => move.entries);
  const turns = Array.from(match.play(entries.join(' ')));
  expect(turns).toHaveLength(entries.length);
  expect(match.latest.ending).toBe('won');
  return { state, entries, end: match.latest.state, fewest: solution.moves.length };
}

/** Steps from one cell to every other, found by relaxing until nothing changes. */
function stepsFrom(start, rows, columns, obstacles) {
  const steps = Array.from({ length: rows }, () => Array(columns).fill(Infinity));
  steps[start.row][start.column] = 0;
  for (let before = ''; before !== String(steps); ) {
    before = String(steps);
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        if (obstacles.some((cell) => cell.row === row && cell.column === column)) continue;
        const around = [-1, 1].flatMap((by) => [
          steps[row + by]?.[column],
          steps[row][column + by],
        ]);
        steps[row][column] = Math.min(
          steps[row][column],
          ...around.map((n) => (n ?? Infinity) + 1),
        );
      }
    }
  }
  return ({ row, column }) => steps[row][column];
}

test('diamonds: as short as the best of all orders, and never caught', () => {
  const property = fc.property(anySeed, anyKeys(), (seed, keys) => {
    const { state, end, fewest } = solved(['diamonds', '--seed', seed], keys.slice(0, 30).join(''));
    const { hunter, field, uncollected, lives } = state.hunt;
    const guards = field.map(({ guard }) => guard);
    const cells = uncollected.map(({ cell }) => cell);
    const steps = new Map(
      [hunter, ...cells].map((cell) => [cell, stepsFrom(cell, 10, 10, guards)]),
    );
    const tour = (from, left) =>
      left.length === 0
        ? 0
        : Math.min(
            ...left.map(
              (to) =>
                steps.get(from)(to) +
                tour(
                  to,
                  left.filter((cell) => cell !== to),
                ),
            ),
          );
    expect(fewest).toBe(tour(hunter, cells));
    expect(end.hunt.lives).toBe(lives);
  });
  fc.assert(property);
});

test('maze: as short as a plain search', () => {
  const property = fc.property(
    fc.nat(9),
    fc.nat(19),
    fc.nat(3),
    anyKeys(),
    (row, column, exit, keys) => {
      const { state, fewest } = solved(['maze'], `${row} ${column} ${exit} ${keys.join('')}`);
      fc.pre(state.awaits === 'key');
      expect(fewest).toBe(stepsFrom(state.player, 10, 20, state.maze.barriers)({ row, column }));
    },
  );
  fc.assert(property);
});

describe('detector', () => {
  /**
   * Whether, along one axis of a board of 16, there are this many moves of which each hits and
   * the last covers. Centres go in steps of 1/16, which binary floating point holds exactly.
   */
  function canCoverIn(moves, low, high, side) {
    for (let from = 0; from + side <= 16; from += 1 / 16) {
      const [newLow, newHigh] = [Math.max(low, from), Math.min(high, from + side)];
      if (moves === 1 && newLow === low && newHigh === high) return true;
      if (moves > 1 && newLow < newHigh && canCoverIn(moves - 1, newLow, newHigh, side / 2))
        return true;
    }
    return false;
  }

  test('as short as a search of every centre on a fine lattice', () => {
    const side = fc.integer({ min: 9, max: 16 });
    const shots = fc.array(fc.integer({ min: 5, max: 11 }), { minLength: 6, maxLength: 12 });
    const lengths = new Set();
    const property = fc.property(anySeed, side, side, shots, (seed, width, height, numbers) => {
      const options = `--board 16x16 --region ${width}x${height - 1} --detector ${width}x${height}`;
      const args = ['detector', ...options.split(' '), '--at', 'random', '--seed', seed];
      const { state, fewest } = solved(args, numbers.slice(numbers.length % 2).join(' '));
      const { region, detector } = state.chase;
      const axes = [
        [region.x.low, region.x.high, detector.width].map(Number),
        [region.y.low, region.y.high, detector.height].map(Number),
      ];
      expect(fewest).toBe(
        [1, 2, 3].find((moves) => axes.every((axis) => canCoverIn(moves, ...axis))),
      );
      lengths.add(fewest);
    });
    fc.assert(property, { numRuns: 300 });
    expect([...lengths].sort()).toEqual([1, 2, 3]);
  });

  test.for([
    ['at the start', '', ['90', '110']],
    ['after an x that can win', '95', ['110']],
    ['after a hopeless x, by an invalid move that costs nothing', '20', ['0', '90', '110']],
  ])('wins with its only attempt %s', ([, script, entries]) => {
    expect(solved(['detector', '--attempts', '1'], script).entries).toEqual(entries);
  });

  test('cuts first where the halved detector is too small, if the attempts allow', () => {
    expect(solved(['detector', '--attempts', '3'], '92.5 111').fewest).toBe(2);
    expect(solved(['detector', '--attempts', '2'], '92.5 111').reason).toMatch(/too few attempts/);
  });

  test('keeps to numbers that can be typed', () => {
    const tiny = '--board 9e-90x9e-90 --region 1e-90x1e-90 --detector 2e-90x2e-90 --at 4e-90,4e-90';
    expect(solved(['detector', ...tiny.split(' ')], '').entries).toEqual(['4e-90', '4e-90']);
    const afterHits = (hits) =>
      solved(['detector', '--attempts', '1000'], '92.5 111 '.repeat(hits));
    expect(afterHits(150).fewest).toBe(2);
    expect(afterHits(400).reason).toMatch(/64 characters/);
  });
});
