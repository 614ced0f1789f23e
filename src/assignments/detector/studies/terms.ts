// A program's own terms: where a move puts its detector, and how large that is after each hit.
import { range } from '../../../judging/rules/reading.ts';
import { boundOn, type Grain, isAt } from '../bounds.ts';
import { AXES, type Pair, perAxis, type Side, type Span, widthOf, type Zone } from '../geometry.ts';
import type { State } from '../model.ts';
import type { Board } from './board.ts';
import type { Fit } from './fit.ts';
import { type Halving, isAbout } from './halving.ts';
import type { Told } from './told.ts';

/** The share of the detector that lies below the move: a half for its centre, else a corner. */
export type Anchor = Pair;

const MOST_HITS = 4;

export function anchorOf(
  told: Told,
  board: Board,
  { detector }: Fit,
  halving: Halving | undefined,
  grain: Grain,
): Anchor {
  const byHalving = perAxis((axis) => {
    const { low, high } = halving?.retreats[axis] ?? {};
    const half = detector[axis] / 2;
    if (low === undefined || high === undefined || !isAbout(low + high, half, grain))
      return undefined;
    return [0.5, 0, 1].find((share) => Math.abs(high - share * half) <= half / 5);
  });
  const byEdges = perAxis((axis) => {
    const [low, high] = (['low', 'high'] as const).map((end) =>
      boundOn(board.bounds, { axis, end }),
    );
    const size = detector[axis];
    return [0, 1].find(
      (share) =>
        isAt(low, share * size, grain) &&
        told.numbers.some((side) => isAt(high, side - (1 - share) * size, grain)),
    );
  });
  const known = AXES.flatMap((axis) => byHalving[axis] ?? []);
  if (known.includes(0.5)) return [0.5, 0.5];
  const [x, y] = perAxis((axis) => byHalving[axis] ?? byEdges[axis]);
  // Nobody gives the far corner, but a region that is cut wrongly can look like that.
  return x !== 0 || y === undefined ? [0.5, 0.5] : [x, y];
}

export function withDoubt(state: State, unseen: readonly Side[], valid: Zone): State {
  const {
    region,
    reaches: [reach],
  } = state;
  // The outermost valid move covers both places.
  const withEnds = (placeOf: (side: Side) => keyof Span): Zone =>
    perAxis((axis) => ({
      ...region[axis],
      ...Object.fromEntries(
        unseen
          .filter((side) => side.axis === axis)
          .map((side) => [side.end, valid[axis][side.end] + reach[axis][placeOf(side)]]),
      ),
    }));
  const most = withEnds(({ end }) => end);
  const inner = withEnds(({ end }) => (end === 'low' ? 'high' : 'low'));
  // It cannot be smaller than nothing.
  const least = perAxis((axis) => ({
    low: Math.min(inner[axis].low, region[axis].high - widthOf(reach[axis]) / 8),
    high: Math.max(inner[axis].high, region[axis].low + widthOf(reach[axis]) / 8),
  }));
  return unseen.length > 0 ? { ...state, doubt: [least, most] } : state;
}

export function reachOf(size: Pair, anchor: Anchor): Zone {
  return perAxis((axis) => ({
    low: -anchor[axis] * size[axis],
    high: (1 - anchor[axis]) * size[axis],
  }));
}

export function firstStateOf(
  detector: Pair,
  centredRegion: Zone,
  anchor: Anchor,
  halving: Halving | undefined,
  grain: Grain,
): State {
  const region = perAxis((axis) => {
    const shift = (0.5 - anchor[axis]) * detector[axis];
    return { low: centredRegion[axis].low + shift, high: centredRegion[axis].high + shift };
  });
  const first = reachOf(detector, anchor);
  const [width, height] = halving?.size ?? [];
  if (!halving || width === undefined || height === undefined) return { region, reaches: [first] };

  const size: Pair = [width, height];
  if (AXES.every((axis) => size[axis] === detector[axis] / 2)) {
    const later = range(MOST_HITS, 1).map((hits) =>
      reachOf(
        perAxis((axis) => detector[axis] / 2 ** hits),
        anchor,
      ),
    );
    return { region, reaches: [first, ...later] };
  }
  // A detector that is halved wrongly may also be lopsided.
  const second = perAxis((axis) => {
    const { low, high } = halving.retreats[axis];
    const isMeasured =
      low !== undefined &&
      high !== undefined &&
      isAbout(detector[axis] - low - high, size[axis], grain);
    return isMeasured
      ? { low: first[axis].low + high, high: first[axis].high - low }
      : reachOf(size, anchor)[axis];
  });
  return { region, reaches: [first, second] };
}
