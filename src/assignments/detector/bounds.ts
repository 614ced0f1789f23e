// Where one kind of reply gives way to another.
import {
  type Point,
  perAxis,
  roundestBetween,
  type Side,
  withValue,
  type Zone,
  zoneFrom,
} from './geometry.ts';
import type { Reply } from './talk.ts';

/** How finely a program can be asked. */
export interface Grain {
  /** The least difference between two moves. */
  readonly step: number;
  /** Nearer than this to a bound, touching and rounding may go either way. */
  readonly slack: number;
}

export const DECIMALS: Grain = { step: 0.01, slack: 0.02 };
export const WHOLE_NUMBERS: Grain = { step: 1, slack: 0.5 };

/** Two moves a step apart. Without the outer one, the search ran out of room. */
export interface Bound {
  readonly side: Side;
  readonly inside: Reply;
  readonly outside: Reply | undefined;
}

/** The reply to a move, and whether it is of the kind that is looked for. */
export type Probe = (point: Point) => Promise<{ reply: Reply; isInside: boolean }>;

export function typable(point: Point, { step }: Grain): Point {
  return perAxis((axis) => Number((Math.round(point[axis] / step) * step).toFixed(4)));
}

/** Bisects from a move that is inside to `limit`. */
export async function findBound(
  probe: Probe,
  from: Reply,
  { side, limit }: { side: Side; limit: number },
  grain: Grain,
): Promise<Bound> {
  const { axis, outward } = side;
  let [inside, outside]: [Reply, Reply | undefined] = [from, undefined];
  /** Gives whether that was a new move between the two. */
  const ask = async (value: number): Promise<boolean> => {
    const point = withValue(from.point, axis, typable([value, value], grain)[0]);
    const isBeyondInside = outward * (point[axis] - inside.point[axis]) > 0;
    const room = outward * ((outside?.point[axis] ?? limit + outward * grain.step) - point[axis]);
    if (!isBeyondInside || room < grain.step / 2) return false;
    const { reply, isInside } = await probe(point);
    if (isInside) inside = reply;
    else outside = reply;
    return true;
  };

  await ask(limit);
  for (;;) {
    const [near, far] = [inside.point[axis], (outside ?? inside).point[axis]];
    const third = (far - near) / 3;
    const isNearlyDone = Math.abs(third) < grain.step;
    const next = isNearlyDone
      ? near + outward * grain.step
      : roundestBetween(near + third, far - third);
    if (!outside || !(await ask(next))) return { side, inside, outside };
  }
}

/** What lies within four bounds, with the fewest digits. */
export function zoneOf(bounds: readonly Bound[], { step }: Grain): Zone | undefined {
  const placeOf = ({ side: { axis }, inside, outside = inside }: Bound): number =>
    step < 1 ? roundestBetween(inside.point[axis], outside.point[axis]) : inside.point[axis];
  const [left = 0, right = 0, bottom = 0, top] = bounds.map(placeOf);
  return top === undefined ? undefined : zoneFrom([left, bottom], [right, top]);
}
