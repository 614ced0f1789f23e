import { expect, test } from 'vitest';
import { inOrder, playedCases, testSituations } from './situations.ts';

const SIDES = ['left', 'right', 'bottom', 'top'];
const OPPOSITE = { left: 'right', right: 'left', bottom: 'top', top: 'bottom' };

/** How far each side of `inner` lies inside the same side of `outer`. */
function margins(outer, inner) {
  const [left, bottom] = [inner.x.low - outer.x.low, inner.y.low - outer.y.low];
  return { left, bottom, right: outer.x.high - inner.x.high, top: outer.y.high - inner.y.high };
}

const cases = (await playedCases('detector')).map((testCase) => {
  const moves = testCase.turns
    .filter(({ move }) => move)
    .map(({ before: { chase }, state, move, ending }) => {
      const { area, kind } = state.shot;
      const { region } = chase;
      // The clear space between the detector and each side of the region.
      const gap = {
        left: region.x.low - area.x.high,
        right: area.x.low - region.x.high,
        bottom: region.y.low - area.y.high,
        top: area.y.low - region.y.high,
      };
      const [size, attempts] = [Number(chase.detector.width), chase.attempts];
      return {
        move,
        kind,
        ending,
        size,
        attempts,
        gap,
        room: margins(chase.board, area),
        spare: margins(area, region),
      };
    });
  return {
    ...testCase,
    moves,
    first: moves[0],
    last: moves.at(-1),
    kinds: moves.map(({ kind }) => kind).join(' '),
  };
});

const sidesWhere = (values, check) => SIDES.filter((side) => check(values[side])).join(' ');
const onEachSide = ({ moves }, check) =>
  SIDES.every((side) => moves.some((move) => check(move, side)));
const isZero = (value) => value === 0;
const isBelowZero = (value) => value < 0;

// biome-ignore format: a table, one situation a line
testSituations(cases, {
  '(?:full-hit-wins|win-ends-at-once)': ({ kinds }) => kinds === 'full-hit',
  'miss-uses-an-attempt': ({ kinds }) => kinds === 'miss full-hit',
  'partial-hit': ({ kinds }) => kinds === 'partial-hit full-hit',
  'handout-example': ({ kinds }) => kinds.startsWith('partial-hit partial-hit invalid miss'),
  'touching-board-(\\w+)-is-valid': ({ first }, side) => first.kind === 'miss' && sidesWhere(first.room, isZero) === side,
  'past-board-(\\w+)-is-invalid': ({ first }, side) => first.kind === 'invalid' && first.room[side] === -0.125,
  'board-corners-are-valid': ({ moves }) => new Set(moves.map(({ room }) => sidesWhere(room, isZero)).filter((sides) => sides.includes(' '))).size === 4,
  'zero-and-negative-are-invalid': ({ moves }) => ['0, 0', '-1, -1'].every((centre) => moves.some(({ move, kind }) => move === centre && kind === 'invalid')),
  'invalid-moves-cost-nothing': ({ kinds }) => kinds === `${'invalid '.repeat(11)}full-hit`,
  'invalid-move-changes-nothing': ({ kinds }) => kinds.startsWith('partial-hit invalid partial-hit'),
  'halved-detector-touches-board': (c) => onEachSide(c, ({ size, room }, side) => size === 10 && room[side] === 0),
  'halved-detector-sticks-out': (c) => onEachSide(c, ({ size, room }, side) => size === 10 && room[side] === -0.125),
  'odd-detector-at-board-edge': (c) => [0, -0.5].every((margin) => onEachSide(c, ({ size, room }, side) => size === 5 && room[side] === margin)),
  'just-past-(\\w+)-is-a-miss': ({ first }, side) => first.gap[side] === 0.125 && sidesWhere(first.gap, (gap) => gap >= 0) === side,
  'sharing-(\\w+)-edge-is-a-miss': ({ first }, side) => first.gap[side] === 0 && sidesWhere(first.gap, (gap) => gap >= 0) === side,
  'sharing-a-corner-is-a-miss': ({ moves }) => new Set(moves.map(({ gap }) => sidesWhere(gap, isZero)).filter((sides) => sides.includes(' '))).size === 4,
  'sliver-at-(\\w+)-is-a-hit': ({ first }, side) => first.kind === 'partial-hit' && first.gap[side] === -0.125,
  'leaving-(\\w+)-out-is-no-win': ({ first }, side) => first.spare[side] === -0.125 && sidesWhere(first.spare, isBelowZero) === side,
  'cover-may-touch-(\\w+)': ({ last }, side) => last.kind === 'full-hit' && sidesWhere(last.spare, isZero) === side,
  'exact-cover-wins': ({ last }) => SIDES.every((side) => last.spare[side] === 0),
  'overlap-at-(\\w+)-(\\w+)': ({ first, kinds }, y, x) => sidesWhere(first.spare, isBelowZero) === `${OPPOSITE[x]} ${OPPOSITE[y]}` && kinds === 'partial-hit miss miss full-hit',
  'halved-detector-reaches-less': (c) => onEachSide(c, ({ size, gap }, side) => size === 10 && gap[side] === 1),
  'detector-inside-region': ({ moves }) => SIDES.every((side) => moves[1].spare[side] < 0),
  'detector-across-tall-region': ({ moves }) => sidesWhere(moves[1].spare, isBelowZero) === 'bottom top',
  'detector-across-wide-region': ({ moves }) => sidesWhere(moves[1].spare, isBelowZero) === 'left right',
  'half-unit-(\\w+)-edge-is-hit': ({ moves }, side) => moves[2].gap[side] === 0.25 && moves[3].gap[side] === -0.25,
  'half-unit-(\\w+)-edge-is-uncovered': ({ moves }, side) => moves[1].spare[side] === -0.25 && sidesWhere(moves[1].spare, isBelowZero) === side,
  'half-unit-(\\w+)-(\\w+)-is-covered': ({ last }, x, y) => last.spare[x] === 0.25 && last.spare[y] === 0.25,
  'miss-between-hits': ({ kinds }) => kinds.startsWith('partial-hit miss partial-hit'),
  'halving-keeps-fractions': ({ expected }) => expected.includes('[0.0390625 x 0.0390625]'),
  'tiny-region-can-be-won': ({ last }) => last.size < 1 && last.ending === 'won',
  '(?:tenth-miss-loses|loss-ends-at-once)': ({ kinds }) => kinds === Array(10).fill('miss').join(' '),
  'same-miss-counts-again': ({ moves: [one, two] }) => one.kind === 'miss' && one.move === two.move,
  'last-partial-hit-loses': ({ last }) => last.kind === 'partial-hit' && last.ending === 'lost',
  'last-attempt-can-win': ({ last }) => last.attempts === 1 && last.ending === 'won',
  'invalid-move-keeps-last-attempt': ({ moves }) => inOrder(moves, ({ kind, attempts }) => kind === 'invalid' && attempts === 1, ({ ending }) => ending === 'won'),
});

test('the cases are fair: one number a line, and all numbers safe in a float printed by %g', () => {
  for (const { args, lines, expected } of cases) {
    expect(args).toEqual([]);
    for (const text of [...lines, ...expected.match(/\d+(\.\d+)?/g)]) {
      expect(String(Number(Number(text).toPrecision(6)))).toBe(text);
      expect(Math.fround(Number(text))).toBe(Number(text));
    }
  }
});
