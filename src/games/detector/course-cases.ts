// The built-in cases for a course's own numbers, aimed by the game's geometry as each move leaves it.
import Big from 'big.js';
import type { CaseDraft } from '../game.ts';
import type { Course } from '../kit/course.ts';
import { seeded } from '../kit/random.ts';
import { half } from './decimal.ts';
import { type Point, sizeOf } from './geometry.ts';
import { chosenChase } from './options.ts';
import { type Chase, isLost, shoot } from './rules.ts';
import { solve } from './solve.ts';

type Aim = (chase: Chase) => Point;
type Side = (typeof SIDES)[number];

const SEED = 1;
const SIDES = [
  { name: 'left', axis: 'x', end: 'low', out: -1 },
  { name: 'right', axis: 'x', end: 'high', out: 1 },
  { name: 'bottom', axis: 'y', end: 'low', out: -1 },
  { name: 'top', axis: 'y', end: 'high', out: 1 },
] as const;

const reachOf = ({ detector }: Chase, axis: 'x' | 'y'): Big =>
  half(axis === 'x' ? detector.width : detector.height);

/** The nearest valid move. */
function onBoard(chase: Chase, point: Point): Point {
  const [x, y] = (['x', 'y'] as const).map((axis) => {
    const [low, high] = [reachOf(chase, axis), chase.board[axis].high.minus(reachOf(chase, axis))];
    return point[axis].lt(low) ? low : point[axis].gt(high) ? high : point[axis];
  });
  return { x, y } as Point;
}

const middle: Aim = (chase) =>
  onBoard(chase, {
    x: half(chase.region.x.low.plus(chase.region.x.high)),
    y: half(chase.region.y.low.plus(chase.region.y.high)),
  });
const farCorner: Aim = (chase) => {
  const far = (axis: 'x' | 'y'): Big =>
    middle(chase)[axis].gt(half(chase.board[axis].high)) ? new Big(0) : chase.board[axis].high;
  return onBoard(chase, { x: far('x'), y: far('y') });
};

/** A small step that is exact in a `float`. */
function stepOf({ region }: Chase): Big {
  const { width, height } = sizeOf(region);
  return new Big(
    2 ** Math.min(Math.floor(Math.log2(Math.min(width.toNumber(), height.toNumber()) / 4)), -2),
  );
}

/** The detector's `own` side lies `steps` outside one side of the region or the board. */
function beside(
  what: 'region' | 'board',
  { axis, end, out }: Side,
  own: 'inner' | 'outer',
  steps: number,
  base: Aim = what === 'board' ? farCorner : middle,
): Aim {
  return (chase) => {
    const offset = reachOf(chase, axis)
      .times(own === 'inner' ? 1 : -1)
      .plus(stepOf(chase).times(steps));
    return { ...base(chase), [axis]: chase[what][axis][end].plus(offset.times(out)) };
  };
}

export function courseCases(numbers: Course['numbers']): CaseDraft[] {
  const start = chosenChase({}, numbers, () => seeded(SEED));
  const [left, right, bottom, top] = SIDES;
  const corners = [
    [left, bottom],
    [right, bottom],
    [left, top],
    [right, top],
  ] as const;
  const nibble =
    (one: Side, other: Side): Aim =>
    (chase) =>
      onBoard(
        chase,
        beside('region', one, 'inner', -6, beside('region', other, 'inner', -6))(chase),
      );
  const trim =
    (side: Side): Aim =>
    (chase) =>
      onBoard(chase, beside('region', side, 'outer', -2)(chase));
  const cut =
    SIDES.map(trim).find((aim) => shoot(start, aim(start)).kind === 'partial-hit') ??
    nibble(left, bottom);
  const misses = new Array<Aim>(start.attempts - 1).fill(farCorner);
  const offBoard = beside('board', left, 'outer', 1);
  const bySide = (
    name: string,
    aims: (side: Side) => Aim[],
    rule: string,
  ): [string, Aim[], string][] =>
    SIDES.map((side) => [
      name.replace('SIDE', side.name),
      aims(side),
      rule.replace('SIDE', side.name),
    ]);

  // biome-ignore format: a table, one case a line
  const wishes: [name: string, aims: Aim[], rule: string][] = [
    ['full-hit-wins', [middle, farCorner], 'A detector that covers the whole region wins, and no more input is read.'],
    ['miss-uses-an-attempt', [farCorner], 'A miss uses an attempt, and changes nothing else.'],
    ['partial-hit', [cut], 'The region becomes the overlap, the detector is halved, and an attempt is used.'],
    ...bySide('touching-board-SIDE-is-valid', (side) => [beside('board', side, 'outer', 0)], "A detector may touch the board's SIDE edge."),
    ...bySide('past-board-SIDE-is-invalid', (side) => [beside('board', side, 'outer', 1)], "A detector that sticks out at the board's SIDE is no valid move, and costs nothing."),
    ['zero-is-invalid', [() => ({ x: new Big(0), y: new Big(0) })], 'The move 0 0 is invalid like any other.'],
    ...bySide('halved-detector-at-board-SIDE', (side) => [cut, beside('board', side, 'outer', 1), beside('board', side, 'outer', 0)], 'Whether a move is valid depends on the size that the detector has now.'),
    ...bySide('just-past-SIDE-is-a-miss', (side) => [beside('region', side, 'inner', 1)], 'A detector beyond the SIDE of the region misses, though it overlaps along the other axis.'),
    ...bySide('sharing-SIDE-edge-is-a-miss', (side) => [beside('region', side, 'inner', 0)], "Sharing only the region's SIDE edge is a miss."),
    ...bySide('sliver-at-SIDE-is-a-hit', (side) => [beside('region', side, 'inner', -1)], 'However thin the overlap at the SIDE, it is a partial hit.'),
    ...bySide('leaving-SIDE-out-is-no-win', (side) => [beside('region', side, 'outer', -1)], "A detector that leaves a strip at the region's SIDE uncovered is only a partial hit."),
    ...bySide('cover-may-touch-SIDE', (side) => [beside('region', side, 'outer', 0)], "A cover wins also when its edge lies on the region's SIDE edge."),
    ...corners.flatMap(([one, other]) => [one, other].map((side): [string, Aim[], string] => {
      const facing = SIDES.find(({ axis, end }) => axis === side.axis && end !== side.end) as Side;
      return [`overlap-at-${other.name}-${one.name}-loses-its-${facing.name}`, [nibble(one, other), beside('region', facing, 'inner', 1), beside('region', facing, 'outer', -1)], 'After a partial hit, what was cut off is gone.'];
    })),
    ['halving-keeps-fractions', [cut, middle, middle, middle, middle, middle], 'A detector that lies inside the region is a partial hit, and sizes are printed in full.'],
    ['last-miss-loses', [...misses, farCorner, middle], `The miss that uses attempt ${start.attempts} is reported, and then the game is lost.`],
    ['last-partial-hit-loses', [...misses, cut], 'A partial hit that uses the last attempt is reported, and then the game is lost.'],
    ['last-attempt-can-win', [...misses, offBoard, middle], 'An invalid move keeps the last attempt, and a full hit with it wins.'],
  ];
  const args = numbers.at === 'random' ? ['--seed', `${SEED}`] : [];
  return wishes.flatMap(([name, aims, rule]) => {
    const lines = linesOf(start, aims);
    return lines ? { name, rule, args, ...lines } : [];
  });
}

/** Plays the aims, and then to the end. Gives nothing if a `float` and `%g` could go another way. */
function linesOf(
  start: Chase,
  aims: readonly Aim[],
): Pick<CaseDraft, 'lines' | 'ownLines'> | undefined {
  const lines: string[] = [];
  let [chase, isOver, isFair] = [start, false, true];
  const play = (point: Point): void => {
    lines.push(point.x.toFixed(), point.y.toFixed());
    if (isOver) return;
    const { kind, chase: next } = shoot(chase, point);
    const { width, height } = sizeOf(next.region);
    const numbers = [
      point.x,
      point.y,
      width,
      height,
      next.detector.width,
      next.detector.height,
      chase.region.x.low,
      chase.region.y.low,
    ];
    const isExact = numbers.every((number) => number.eq(Math.fround(number.toNumber())));
    const nudged = (by: number): string =>
      shoot(chase, { x: point.x.plus(by), y: point.y.plus(by) }).kind +
      shoot(chase, { x: point.x.plus(by), y: point.y.minus(by) }).kind;
    const isClear = [-0.001, 0.001].every((by) => nudged(by) === kind + kind);
    isFair &&=
      (isExact || isClear) &&
      numbers.slice(2, 6).every((size) => size.c.length <= (isExact ? 6 : 4));
    [chase, isOver] = [next, kind === 'full-hit' || isLost(next)];
  };
  for (const aim of aims) {
    const before = { chase, isFair, length: lines.length };
    play(aim(chase));
    if (isFair) continue;
    // A long chain of hits is worth having as far as it is fair.
    if (aims.length < 5 || before.length < 4) return undefined;
    [chase, isFair, isOver, lines.length] = [before.chase, true, false, before.length];
    break;
  }
  const ownLines = lines.length;
  while (!isOver) {
    const solution = solve({ chase });
    const [x, y] =
      solution.kind === 'win' && solution.moves.length === 1
        ? (solution.moves[0]?.entries ?? [])
        : [];
    const cover = x && y ? { x: new Big(x), y: new Big(y) } : undefined;
    const isRoomy =
      cover &&
      [-0.001, 0.001].every(
        (by) => shoot(chase, { x: cover.x.plus(by), y: cover.y.plus(by) }).kind === 'full-hit',
      );
    play(isRoomy ? cover : farCorner(chase));
  }
  return isFair ? { lines, ownLines } : undefined;
}
