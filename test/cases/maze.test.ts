import { expect, test } from 'vitest';
import { cellName } from '../../src/games/kit/grid.ts';
import {
  aimedAt,
  blockedInEachCorner,
  isBlocked,
  isOn,
  KEYS,
  playedCases,
  testSituations,
} from './situations.ts';

const cases = (await playedCases('maze')).map((testCase) => {
  const [row, column, exit] = testCase.turns.slice(0, 3).map(({ entry }) => Number(entry));
  return {
    ...testCase,
    row,
    column,
    exit: ['up', 'down', 'left', 'right'][exit],
    keys: testCase.turns.slice(3),
  };
});

const playerOf = ({ state }) => state.player;
const path = ({ keys }) => keys.map(playerOf).map(cellName);
const visits = (c, cell) => path(c).filter((name) => name === cell).length;

const targetOf = ({ before, move }) => aimedAt(before.player, move);
const bumpsInto = ({ keys }, cell) =>
  keys.filter((turn) => isBlocked(turn) && isOn(targetOf(turn), cell));
const beside = ({ row, column }, side) =>
  ({
    above: [row - 1, column],
    below: [row + 1, column],
    left: [row, column - 1],
    right: [row, column + 1],
  })[side].join();

// biome-ignore format: a table, one situation a line
testSituations(cases, {
  'step-(\\w+)': ({ keys }, way) => keys.slice(0, 3).some(({ entry, news }) => entry === KEYS[way] && news === ''),
  'exit-(up|down|left|right)': ({ exit }, way) => exit === way,
  'edge-blocks-(\\w+)': ({ keys }, way) => keys.filter((turn) => isBlocked(turn) && turn.move === way && /-1|^10|20/.test(cellName(targetOf(turn)))).length === 2,
  'corners-block': ({ keys }) => blockedInEachCorner(keys, playerOf, ['0,0', '0,19', '9,0', '9,19']),
  'barrier-(\\w+)-blocks': (c, side) => new Set(bumpsInto(c, beside(c, side)).map(({ move }) => move)).size === 3,
  'barrier-stays': (c) => bumpsInto(c, beside(c, 'left')).length === 3,
  'unknown-key-first': ({ keys }) => keys[0].unreadable !== undefined,
  'unknown-keys-do-nothing': ({ keys }) => keys[0].move !== undefined && keys[1].entry === 'q' && keys.some((turn, i) => isBlocked(turn) && keys[i + 1].unreadable),
  'capital-(.)-does-nothing': ({ keys }, key) => keys.some((turn) => turn.entry === key.toUpperCase() && isOn(playerOf(turn), '1,1')),
  'cell-left-behind-is-open': (c) => visits(c, '0,0') === 2,
  'exit-stays-open': (c) => c.exit === 'up' && visits(c, beside(c, 'above')) >= 3,
  'row-or-column-is-no-win': (c) => visits(c, `${c.row},0`) > 0 && visits(c, `${c.row + 2},${c.column}`) > 0,
  'treasure-on-(\\d+)-(\\d+)(?:-exit-(\\w+))?': (c, row, column, exit = c.exit) => isOn(c, `${row},${column}`) && c.exit === exit,
  'long-walk': (c) => new Set(path(c)).size > 175,
  'win-ends-at-once': ({ keys }) => keys.at(-1).ending === 'won',
});

test('the cases are fair: a valid set-up with no barrier on the start, and one key a line', () => {
  for (const { name, args, lines, turns, keys } of cases) {
    expect(args).toEqual([]);
    expect(turns.slice(0, 3).map(({ news }) => news)).toEqual(['', '', '']);
    expect(keys[0].state.maze.barriers.map(cellName)).not.toContain('0,0');
    const key = /unknown|capital/.test(name) ? '[!-~]' : '[wasd]';
    expect(lines.join('\n')).toMatch(new RegExp(`^\\d \\d+\n\\d(\n${key})+$`));
  }
});
