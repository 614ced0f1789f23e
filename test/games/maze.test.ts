import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildMaze, canBeWon, EXITS } from '../../src/games/maze/rules.ts';
import { anyKeys, piped } from '../support/games.ts';

test('an exit is refused only off the edge, or where the barriers wall the player in', () => {
  const walledIn = [];
  for (let row = 0; row < 10; row++) {
    for (let column = 0; column < 20; column++) {
      const isOffEdge = [row === 0, row === 9, column === 0, column === 19];
      for (const [number, exit] of EXITS.entries()) {
        const isWinnable = canBeWon(buildMaze({ rows: 10, columns: 20 }, { row, column }, exit));
        if (isOffEdge[number]) expect(isWinnable).toBe(false);
        else if (!isWinnable) walledIn.push(`${row},${column} ${exit.name}`);
      }
    }
  }
  expect(walledIn).toEqual(['1,1 down', '1,1 right']);
});

test('the player stays in the maze and off its barriers', () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 8 }), fc.nat(3), anyKeys(), (place, exit, keys) => {
      const { stdout } = piped(['maze'], `${place} ${place} ${exit} ${keys.join('')}`);
      const grids = stdout.match(/(^([-PTB] ){20}\n){10}/gm);
      expect(grids).toHaveLength(stdout.match(/Enter a direction/g).length);
      for (const grid of grids) expect(grid.match(/[PTB]/g).sort().join('')).toBe('BBBPT');
    }),
  );
});

test("a comma after the set-up's last word is already a key", () => {
  expect(piped(['maze'], '5,5,0,d').stdout).toBe(piped(['maze'], '5 5\n0\nx\nd\n').stdout);
});

test.for(['-0 +007', '00 7'])('%s is the cell 0,7', (cell) => {
  expect(piped(['maze'], `${cell} 1`).stdout).toContain('P - - - - - B T B - ');
});
