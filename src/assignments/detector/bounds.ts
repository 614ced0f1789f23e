// Where one kind of reply gives way to another.
import { type Point, perAxis, roundestBetween, type Side, withValue } from './geometry.ts';
import type { Reply } from './talk.ts';

/** How finely a program can be asked. */
export interface Grain {
  /** The least difference between two moves. */
  readonly step: number;
  /** Nearer than this to a bound, touching and rounding may go either way. */
  readonly slack: number;
  /** What the program makes of a number. */
  asRead(value: number): number;
}

export const DECIMALS: Grain = { step: 0.01, slack: 0.02, asRead: (value) => value };
export const WHOLE_NUMBERS: Grain = { step: 1, slack: 0.5, asRead: Math.trunc };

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

/** Bisects from a move that is inside to `limit`. A right `guess` saves all but two runs. */
export async function findBound(
  probe: Probe,
  from: Reply,
  { side, limit, guess }: { side: Side; limit: number; guess?: number },
  grain: Grain,
): Promise<Bound> {
  const { axis, outward } = side;
  let [inside, outside]: [Reply, Reply | undefined] = [from, undefined];
  const ask = async (value: number): Promise<void> => {
    const point = withValue(from.point, axis, typable([value, value], grain)[0]);
    const isBeyondInside = outward * (point[axis] - inside.point[axis]) > 0;
    const room = outward * ((outside?.point[axis] ?? limit + outward * grain.step) - point[axis]);
    if (!isBeyondInside || room < grain.step / 2) return;
    const { reply, isInside } = await probe(point);
    if (isInside) inside = reply;
    else outside = reply;
  };

  if (guess !== undefined)
    for (const steps of [0, -1, 1]) await ask(guess + outward * steps * grain.step);
  if (!outside) await ask(limit);
  for (;;) {
    const [near, far] = [inside, outside ?? inside].map(({ point }) => point[axis]) as [
      number,
      number,
    ];
    const third = (far - near) / 3;
    if (Math.abs(far - near) < 1.5 * grain.step) return { side, inside, outside };
    const isNearlyDone = Math.abs(third) < grain.step;
    await ask(
      isNearlyDone ? near + outward * grain.step : roundestBetween(near + third, far - third),
    );
  }
}

/** The bound lies between these two values. */
export function endsOf({ side, inside, outside = inside }: Bound, grain: Grain): [number, number] {
  return [grain.asRead(inside.point[side.axis]), grain.asRead(outside.point[side.axis])];
}

export function placeOf(bound: Bound, grain: Grain): number {
  const [inner, outer] = endsOf(bound, grain);
  return grain.step < 1 ? roundestBetween(inner, outer) : inner;
}

export function isAt(bound: Bound | undefined, value: number, grain: Grain): boolean {
  if (!bound?.outside) return false;
  const ends = endsOf(bound, grain);
  return value >= Math.min(...ends) - grain.slack && value <= Math.max(...ends) + grain.slack;
}

export function boundOn(
  bounds: readonly Bound[],
  { axis, end }: Omit<Side, 'outward'>,
): Bound | undefined {
  return bounds.find(({ side, outside }) => side.axis === axis && side.end === end && outside);
}
