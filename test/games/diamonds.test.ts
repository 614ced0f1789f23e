import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scanLine } from '../../src/games/diamonds/entries.ts';
import { cellName } from '../../src/games/kit/grid.ts';
import { Match } from '../../src/games/match.ts';
import { anyKeys, anySeed, setupOf } from '../support/games.ts';

const isOnField = ({ row, column }) => row >= 0 && row < 10 && column >= 0 && column < 10;

function flood(closed, row, column) {
  if (!isOnField({ row, column }) || closed.has(`${row},${column}`)) return closed;
  closed.add(`${row},${column}`);
  for (const step of [-1, 1]) flood(flood(closed, row + step, column), row, column + step);
  return closed;
}

test('every deal obeys the placement rules and can be won', () => {
  const property = fc.property(anySeed, (seed) => {
    const { field } = setupOf(['diamonds', '--seed', seed]).opening.state.hunt;
    const cells = field.flatMap(({ cell, guard }) => [cell, guard]);
    expect(new Set(['2,4', ...cells.map(cellName)]).size).toBe(11);
    expect(cells.every(isOnField)).toBe(true);

    const flooded = flood(new Set(field.map(({ guard }) => cellName(guard))), 2, 4);
    for (const { cell, guard } of field) {
      expect(Math.max(Math.abs(cell.row - guard.row), Math.abs(cell.column - guard.column))).toBe(
        1,
      );
      expect(flooded.has(cellName(cell))).toBe(true);
    }
  });
  fc.assert(property, { numRuns: 2000 });
});

test('the hunter stays on the field, and lives and diamonds never come back', () => {
  fc.assert(
    fc.property(anySeed, anyKeys(), (seed, keys) => {
      const match = new Match(setupOf(['diamonds', '--seed', seed]));
      let before = match.latest.state.hunt;
      for (const { reply } of match.play(keys.join(''))) {
        const { hunt } = reply.state;
        expect(isOnField(hunt.hunter)).toBe(true);
        expect(hunt.lives).toBeLessThanOrEqual(before.lives);
        expect(hunt.uncollected.length).toBeLessThanOrEqual(before.uncollected.length);
        before = hunt;
      }
    }),
  );
});

test.for([
  ['LEFT Up', ['a', 'w']],
  ['sad', ['s', 'a', 'd']],
  ['w\x1b[Bd\x1bOD', ['w', 's', 'd', 'a']],
  ['dwon', ['dwon']],
  ['upup', ['upup']],
  ['\x1b[a \x1b[E', ['\x1b[a', '\x1b[E']],
  [' ,; ', []],
])('%j holds the entries %j', ([line, entries]) => {
  expect(scanLine(line).entries).toEqual(entries);
});
