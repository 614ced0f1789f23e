import { expect, test } from 'vitest';
import { cellName } from '../../src/games/kit/grid.ts';
import { dealLog } from './deal-log.ts';
import {
  aimedAt,
  blockedInEachCorner,
  inOrder,
  isBlocked,
  isOn,
  KEYS,
  playedCases,
  testSituations,
} from './situations.ts';

const cases = await playedCases('diamonds');

const logOf = ({ setup }) => dealLog(setup.seed);
const hunterOf = ({ state }) => state.hunt.hunter;
const isCatch = ({ news }) => news.includes('caught');
const isFind = ({ news }) => news.includes('found diamond');
const isInvalid = ({ news }) => news.startsWith('Invalid');
const finds = ({ turns }) =>
  turns.flatMap(({ news }) => /found diamond (\d)/.exec(news)?.[1] ?? []);
const steps = (one, other) => Math.abs(one.row - other.row) + Math.abs(one.column - other.column);
const lastNews = ({ turns }) => turns.at(-1).news;

/** The number of the guard that caught the hunter on this turn. */
function catcher({ before, move }) {
  const cell = cellName(aimedAt(before.hunt.hunter, move));
  return before.hunt.field.find(({ guard }) => isOn(guard, cell))?.number;
}
const stepsOnGuard = ({ turns }, number) => turns.some((turn) => catcher(turn) === Number(number));
const stepsOnCell = (c, cell) =>
  stepsOnGuard(c, logOf(c).guards.findIndex((guard) => isOn(guard, cell)) + 1);
const revisits = (turn) =>
  turn.news === '' &&
  turn.state.hunt.field.some((diamond) => isOn(diamond.cell, cellName(hunterOf(turn))));
const follows = ({ turns }, first, second) =>
  turns.some((turn, i) => first(turn) && turns[i + 1] && second(turns[i + 1]));
const hasElbow = (cells) =>
  cells.some(({ row, column }) =>
    [`${row},${column + 1}`, `${row + 1},${column}`].every((name) =>
      cells.some((cell) => isOn(cell, name)),
    ),
  );

/** The deal's redraws are these and no others, and a guard that was redrawn is stepped on. */
function redraws(c, pattern) {
  const log = logOf(c).redraws.join('; ');
  const [, guard] = /^guard (\d)/.exec(log) ?? [];
  return new RegExp(`^${pattern}$`).test(log) && (!guard || stepsOnGuard(c, guard));
}

// biome-ignore format: a table, one situation a line
testSituations(cases, {
  'step-(\\w+)': ({ turns: [first] }, way) => first.entry === KEYS[way] && first.news === '',
  'all-five-win': (c) => finds(c).join('') === '12345',
  'edge-blocks-(\\w+)': ({ turns }, way) => turns.filter((turn) => isBlocked(turn) && turn.move === way).length === 2,
  'corners-block': ({ turns }) => blockedInEachCorner(turns, hunterOf, ['0,0', '0,9', '9,0', '9,9']),
  'blocked-move-costs-nothing': ({ turns }) => inOrder(turns, ...['up', 'left', 'down', 'right'].map((way) => (turn) => isBlocked(turn) && turn.move === way), isCatch),
  'invalid-key': ({ turns }) => turns.filter(isInvalid).length === 1,
  'invalid-keys-cost-nothing': ({ turns }) => inOrder(turns, ...Array(4).fill(isInvalid), isCatch),
  'capital-moves-(\\w+)': ({ turns: [first] }, way) => first.line === KEYS[way].toUpperCase(),
  'capitals-are-blocked-too': ({ turns }) => turns.filter(isBlocked).map(({ line }) => line).join('') === 'WASD',
  'diamond-(\\d)-found-first': (c, number) => finds(c)[0] === number,
  'diamond-(\\d)-found-last': (c, number) => finds(c)[4] === number,
  'diamond-(\\d)-is-found-once': (c, number) => finds(c)[0] === number && new Set(c.turns.filter(revisits).map(({ move }) => move)).size >= 3,
  'find-is-told-once': (c) => follows(c, isFind, isInvalid),
  'catch-is-told-once': (c) => follows(c, isCatch, isInvalid),
  'beside-a-guard-is-safe': (c) => !c.turns.some(isCatch) && ['2,3', '3,2', '3,4', '4,3'].every((cell) => c.turns.some((turn) => isOn(hunterOf(turn), cell))) && isOn(logOf(c).guards[1], '3,3'),
  'start-is-an-ordinary-cell': ({ turns }) => turns.some((turn) => turn.news === '' && isOn(hunterOf(turn), '2,4')),
  '(?:first|second|third)-catch-leaves-(\\d)': ({ turns }, lives) => turns.findLast(isCatch).news.endsWith(`life is ${lives}\n`),
  'caught-stepping-(\\w+)': ({ turns }, way) => turns.find(isCatch).move === way,
  '(?:fourth-catch-loses|loss-ends-at-once)': (c) => lastNews(c).includes('Game over'),
  'win-ends-at-once': (c) => lastNews(c).includes('Congratulations'),
  'lost-stepping-(\\w+)': (c, way) => lastNews(c).includes('Game over') && c.turns.at(-1).move === way,
  'guard-(\\d)-stays-after-a-catch': ({ turns }, number) => turns.filter(isCatch).map(catcher).join('') === number.repeat(4),
  'guard-(\\d)-stays-after-a-find': ({ turns }, number) => inOrder(turns, ({ news }) => news.includes(`diamond ${number}`), (turn) => catcher(turn) === Number(number)),
  'catch-keeps-the-diamonds': ({ turns }) => inOrder(turns, isFind, isCatch, revisits),
  'find-keeps-the-lives': (c) => inOrder(c.turns, isCatch, isFind, isCatch) && finds(c).length === 4,
  'whole-field-is-open': ({ turns }) => new Set(turns.map(hunterOf).map(cellName)).size === 95,

  'guard-side-(.*)': (c, side) => redraws(c, '') && logOf(c).guards[catcher(c.turns.find(isCatch)) - 1].side === side,
  '(\\w+-\\d)-redrawn-(.*)': (c, who, why) => redraws(c, `${who} ${why}`.replaceAll('-', ' ')),
  'diamond-redrawn-on-start-twice': (c) => redraws(c, '(diamond \\d) on start; \\1 on start'),
  'diamond-redrawn-on-(\\w+)-then-(\\w+)': (c, first, then) => redraws(c, `(diamond \\d) on ${first}[ \\d]*; \\1 on ${then}[ \\d]*`),
  'diamond-redrawn-on-two-diamonds': (c) => redraws(c, '(diamond \\d) on diamond 2; \\1 on diamond 1'),
  'guard-redrawn-twelve-times': (c) => redraws(c, '(guard \\d) off \\w+(; \\1 off \\w+){11}'),
  'guard-redrawn-on-(.*)': (c, kinds) => redraws(c, kinds.split('-').map((kind) => `guard \\d ${kind === 'edge' ? 'off' : `on ${kind}`}[ \\w]*`).join('; ')),
  'diamonds-beside-start': (c) => logOf(c).diamonds.filter((cell) => steps(cell, { row: 2, column: 4 }) === 1).length === 2,
  'diamonds?-on-(.*)': (c, cells) => cells.split('-and-').every((name) => logOf(c).diamonds.some((cell) => isOn(cell, name.replace('-', ',')))),
  '(diamonds|guards)-side-by-side': (c, kind) => hasElbow(logOf(c)[kind]),
  'guards-beside-start': (c) => stepsOnCell(c, '2,3') && stepsOnCell(c, '3,4'),
  'guard-on-(\\d)-(\\d)': (c, row, column) => stepsOnCell(c, `${row},${column}`),
});

test('the cases are fair: a seed that never deals again, and one key a line', () => {
  for (const testCase of cases) {
    const { name, args, lines, setup } = testCase;
    const { diamonds, guards } = logOf(testCase);
    const dealt = setup.opening.state.hunt.field;
    expect(args).toEqual(['--seed', `${setup.seed}`]);
    expect(dealt).toMatchObject(
      diamonds.map((cell, i) => ({
        cell,
        guard: { row: guards[i].row, column: guards[i].column },
      })),
    );
    const key = /invalid|capital|told-once/.test(name) ? /^[\w?]$/ : /^[wasd]$/;
    expect(lines.filter((line) => !key.test(line))).toEqual([]);
  }
});
