// The game by the assignment's rules, with one program's own sizes.
import type { Kind } from './kinds.ts';
import type { Point } from './talk.ts';
import {
  AXES,
  around,
  clamped,
  type Grain,
  grown,
  middleOf,
  perAxis,
  shared,
  typable,
  widthOf,
  type Zone,
} from './zones.ts';

export interface Model {
  /** Where the detector may lie. */
  readonly board: Zone;
  readonly region: Zone;
  readonly detector: Point;
  /** What a partial hit multiplies the detector's sides by. */
  readonly factor: Point;
}

export const validZone = ({ board, detector }: Model): Zone =>
  perAxis((axis) => grown(board[axis], -detector[axis] / 2));
export const hitZone = ({ region, detector }: Model): Zone =>
  perAxis((axis) => grown(region[axis], detector[axis] / 2));

/** Its sides cross where the detector is too small to cover the region. */
export function winZone({ region, detector }: Model): Zone {
  return perAxis((axis) => ({
    low: region[axis].high - detector[axis] / 2,
    high: region[axis].low + detector[axis] / 2,
  }));
}

/** How far inside the zone a point is. Outside, it is below 0. */
export function depthIn(zone: Zone, point: Point): number {
  return Math.min(
    ...AXES.flatMap((axis) => [point[axis] - zone[axis].low, zone[axis].high - point[axis]]),
  );
}

/** What a move must do. Within `margin` of a boundary, the student may choose, and it gives nothing. */
export function predict(model: Model, point: Point, margin: number): Kind | undefined {
  const [valid = 0, hit = 0, win = 0] = [validZone, hitZone, winZone].map((zone) =>
    depthIn(zone(model), point),
  );
  if (valid < margin) return valid < -margin ? 'invalid' : undefined;
  if (hit < margin) return hit < -margin ? 'miss' : undefined;
  return win > margin ? 'win' : win < -margin ? 'hit' : undefined;
}

export function afterHit(model: Model, point: Point): Model {
  const { region, detector, factor } = model;
  return {
    ...model,
    region: perAxis((axis) => shared(region[axis], around(point[axis], detector[axis]))),
    detector: perAxis((axis) => detector[axis] * factor[axis]),
  };
}

/** Moves that each leave a part of the region uncovered, for as long as the numbers are exact enough. */
export function hitAfterHit(model: Model, count: number, grain: Grain): Point[] {
  if (count <= 0) return [];
  const { region, detector } = model;
  const aim = perAxis((axis) => {
    const aside = Math.max(detector[axis] - 0.7 * widthOf(region[axis]), 0) / 2;
    return clamped(middleOf(region[axis]) + aside, validZone(model)[axis]);
  });
  const point = typable(aim, grain);
  return [point, ...hitAfterHit(afterHit(model, point), count - 1, grain)];
}

export function sizeOf(zone: Zone): Point {
  return perAxis((axis) => widthOf(zone[axis]));
}
