// The board's width and height: as told, and as the edges show them.
import { type Bound, boundOn, type Grain, isAt, placeOf } from '../bounds.ts';
import { AXES, type Axis, isSameSize, type Pair, perAxis, widthOf } from '../geometry.ts';
import type { Board } from './board.ts';
import type { Fit } from './fit.ts';
import { type Anchor, reachOf } from './terms.ts';
import type { Told } from './told.ts';

export interface Sides {
  /** The told pair that is most likely the board's. */
  readonly told: Pair | undefined;
  /** What the edges are held against: the told sides, unless play shows that the board is another. */
  readonly real: Pair<number | undefined>;
  /** Whether the first number of a move runs along the height of everything that is told. */
  readonly isTransposed: boolean;
  /** Whether only the board's sides say so, which may as well be told in the other order. */
  readonly mayBeTransposed: boolean;
}

const ALL_VOTES = 4;

const turned = ([x, y]: Pair): Pair => [y, x];

export function sidesOf(
  told: Told,
  board: Board,
  { detector, region }: Fit,
  anchor: Anchor,
  grain: Grain,
): Sides {
  const reach = reachOf(detector, anchor);
  const highOn = (axis: Axis): Bound | undefined => boundOn(board.bounds, { axis, end: 'high' });
  const isExact = (axis: Axis, side: number): boolean =>
    isAt(highOn(axis), side - reach[axis].high, grain);
  /** The edge test uses this side, with too much or too little of the detector, or one off. */
  const isUsed = (axis: Axis, side: number): boolean =>
    detector.some((size) =>
      [0, 0.25, 0.5, 1, -0.5].some((share) =>
        [0, 1, -1].some((off) => isAt(highOn(axis), side - share * size + off, grain)),
      ),
    );
  const votesFor = (pair: Pair): number =>
    AXES.reduce(
      (sum: number, axis) =>
        sum + Number(isExact(axis, pair[axis])) + Number(isUsed(axis, pair[axis])),
      0,
    );

  const larger = told.pairs.filter((pair) =>
    AXES.every((axis) => pair[axis] > Math.min(...detector)),
  );
  const bestOf = (pair: Pair): number => Math.max(votesFor(pair), votesFor(turned(pair)));
  const [likeliest] = larger.sort(
    (one, other) => bestOf(other) - bestOf(one) || Math.min(...other) - Math.min(...one),
  );
  // The words may mislead, but a square of one named side is more likely a copied edge test.
  const fitsBetter = likeliest && likeliest[0] !== likeliest[1] && bestOf(likeliest) === ALL_VOTES;
  const pair = fitsBetter ? likeliest : (told.board ?? likeliest);

  const isBoardTurned =
    pair !== undefined &&
    votesFor(turned(pair)) > votesFor(pair) &&
    AXES.every((axis) => isUsed(axis, turned(pair)[axis]));
  const orders = [
    pair && pair[0] !== pair[1] && isBoardTurned
      ? 'turned'
      : pair && votesFor(pair) > votesFor(turned(pair))
        ? 'straight'
        : undefined,
    orderOf(told.detector, detector),
  ];
  const regionOrder =
    region &&
    orderOf(
      told.region,
      perAxis((axis) => widthOf(region[axis])),
    );
  const isAllTurned = orders.includes('turned') && ![...orders, regionOrder].includes('straight');
  const expected =
    pair && (isBoardTurned && (isAllTurned || told.isHeightFirst) ? turned(pair) : pair);

  const real = perAxis((axis) => {
    const high = highOn(axis);
    const isLowRight = isAt(boundOn(board.bounds, { axis, end: 'low' }), -reach[axis].low, grain);
    const shown = high && placeOf(high, grain) + reach[axis].high;
    const isAnother =
      isLowRight &&
      shown !== undefined &&
      Number.isInteger(shown) &&
      !expected?.some((side) => isUsed(axis, side));
    return isAnother || !expected ? shown : expected[axis];
  });
  const isTurned = isAllTurned && !told.isHeightFirst;
  const isTransposed = isTurned && [orders[1], regionOrder].includes('turned');
  // Edges that are wrong anyway explain it.
  const mayBeTransposed =
    isTurned && !!expected && AXES.every((axis) => isExact(axis, expected[axis]));
  return { told: expected, real, isTransposed, mayBeTransposed };
}

function orderOf(told: Pair | undefined, found: Pair): 'straight' | 'turned' | undefined {
  const fits = (pair: Pair): boolean => AXES.every((axis) => isSameSize(pair[axis], found[axis]));
  if (!told || told[0] === told[1]) return undefined;
  return fits(told) ? 'straight' : fits(turned(told)) ? 'turned' : undefined;
}
