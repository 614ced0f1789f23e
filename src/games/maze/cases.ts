import type { CaseDraft } from '../game.ts';
import { DIRECTIONS, type Direction, type GridSize } from '../kit/grid.ts';
import { EXITS } from './rules.ts';

function walk(
  name: string,
  treasure: string,
  exit: Direction['name'],
  keys: string,
  rule: string,
): CaseDraft {
  const exitNumber = EXITS.findIndex((side) => side.name === exit);
  return { name, rule, args: [], lines: [treasure, `${exitNumber}`, ...keys.replaceAll(' ', '')] };
}

/** A case for each exit, since many solutions place the barriers in a separate block for each. */
function placed(treasure: string, exits: readonly Direction['name'][], rule: string): CaseDraft[] {
  const name = `treasure-on-${treasure.replace(' ', '-')}`;
  return exits.map((exit) => walk(`${name}-exit-${exit}`, treasure, exit, '', rule));
}

const OFF_EDGE = 'A barrier that would lie outside the maze is left out, and appears nowhere else.';
const FROM_ANY_SIDE = 'blocks the player from each of its open sides.';

export function casesFor({ rows, columns }: GridSize): CaseDraft[] {
  const [bottom, right] = [rows - 1, columns - 1];
  const middle = `${Math.min(5, rows - 3)} ${Math.min(8, columns - 3)}`;
  const toEdge = {
    up: 'd',
    down: `d${'s'.repeat(bottom)}`,
    left: 's',
    right: `s${'d'.repeat(right)}`,
  };
  // Row by row through every cell above the last row.
  const sweep =
    `${'d'.repeat(right)}s${'a'.repeat(right)}s`.repeat((rows - 2) >> 1) + 'd'.repeat(right - 2);
  // biome-ignore format: a table, one case a line
  return [
    walk('step-right', '2 3', 'up', 'd', 'The key d moves the player one cell right.'),
    walk('step-down', '2 3', 'left', 's', 'The key s moves the player one cell down.'),
    walk('step-left', '2 3', 'up', 'dda', 'The key a moves the player one cell left.'),
    walk('step-up', '2 3', 'up', 'ssw', 'The key w moves the player one cell up.'),
    ...EXITS.map(({ name }, number) =>
      walk(`exit-${name}`, '2 3', name, '', `Exit ${number} leaves the ${name} side open, and the treasure is won from there.`)),
    ...DIRECTIONS.map(({ name, key }) =>
      walk(`edge-blocks-${name}`, middle, 'up', toEdge[name] + key + key, `At the edge, each step ${name} is refused with a message.`)),
    walk('corners-block', middle, 'up', `wa ${'d'.repeat(columns)}w ${'s'.repeat(rows)}d ${'a'.repeat(columns)}s`, 'In a corner, both ways out of the maze are refused.'),
    walk('barrier-above-blocks', '2 3', 'down', 'dsdd wds dsa', `The barrier above the treasure ${FROM_ANY_SIDE}`),
    walk('barrier-below-blocks', '2 3', 'up', 'sssddd sdw dwa', `The barrier below the treasure ${FROM_ANY_SIDE}`),
    walk('barrier-left-blocks', '2 3', 'right', 'ddss asd sdw', `The barrier left of the treasure ${FROM_ANY_SIDE}`),
    walk('barrier-right-blocks', '2 3', 'left', 'ddddss dsa saw', `The barrier right of the treasure ${FROM_ANY_SIDE}`),
    walk('barrier-stays', '2 3', 'up', 'ssd ddd', 'A barrier is still there after the player has run into it.'),
    walk('unknown-key-first', '2 3', 'up', 'x', 'Any other key prints no message, only the next turn.'),
    walk('unknown-keys-do-nothing', '2 3', 'up', 'd qQehur01,? w x', 'No other key quits, moves, or repeats the last move or message.'),
    ...DIRECTIONS.map(({ key }) =>
      walk(`capital-${key}-does-nothing`, '3 4', 'up', `ds${key.toUpperCase()}`, `A capital ${key.toUpperCase()} is no move.`)),
    walk('cell-left-behind-is-open', '2 3', 'up', 'dasw', 'A cell that the player has left is open again, the start too.'),
    walk('exit-stays-open', '2 3', 'up', 'ddds ad wsda', 'The player may step onto the exit and off it again: only the treasure wins.'),
    walk('row-or-column-is-no-win', '2 3', 'up', 'ss ss dddd', "Being in the treasure's row or its column is no win."),
    walk('treasure-on-0-0-exit-down', '0 0', 'down', '', `With the treasure on 0,0, the player starts on ${bottom},${right}.`),
    walk('treasure-on-0-0-exit-right', '0 0', 'right', 'sd', `With the treasure on 0,0, the player starts on ${bottom},${right}, in the corner.`),
    walk('treasure-on-0-1', '0 1', 'left', '', 'The player may start on the exit, and win with one move.'),
    walk('treasure-on-1-0', '1 0', 'up', '', 'The player may start on the exit, and win with one move.'),
    walk('treasure-on-1-1-exit-up', '1 1', 'up', 's', 'A barrier may lie in the first column, next to the start.'),
    walk('treasure-on-1-1-exit-left', '1 1', 'left', 'd', 'A barrier may lie in the first row, next to the start.'),
    ...placed(`1 ${right - 1}`, ['up', 'down', 'left', 'right'], 'A barrier may lie in the first row and the last column.'),
    ...placed(`${bottom - 1} 1`, ['up', 'down', 'left', 'right'], 'A barrier may lie in the last row and the first column.'),
    ...placed(`0 ${columns >> 1}`, ['down', 'left', 'right'], OFF_EDGE),
    ...placed(`${bottom} ${Math.min(4, right - 2)}`, ['up', 'left', 'right'], OFF_EDGE),
    ...placed(`${Math.min(4, bottom - 2)} 0`, ['up', 'down', 'right'], OFF_EDGE),
    ...placed(`${Math.min(4, bottom - 2)} ${right}`, ['up', 'down', 'left'], OFF_EDGE),
    ...placed(`0 ${right}`, ['down', 'left'], OFF_EDGE),
    ...placed(`${bottom} 0`, ['up', 'right'], OFF_EDGE),
    ...placed(`${bottom} ${right}`, ['up', 'left'], `With the treasure on ${bottom},${right}, the player still starts on 0,0.`),
    walk('long-walk', `${bottom} ${right}`, 'left', sweep, 'Every other cell is open, and the moves are not limited.'),
    walk('win-ends-at-once', '0 2', 'left', 'dd as', 'After the win, no grid is printed and no more input is read.'),
  ];
}
