// Rectangles of moves, and how their sides are found.
import type { Point } from './talk.ts';

export type Axis = 0 | 1;
export const AXES: readonly Axis[] = [0, 1];

export interface Span {
  readonly low: number;
  readonly high: number;
}

export type Zone = readonly [x: Span, y: Span];
export type Inside = (point: Point) => Promise<boolean>;

export const SIDES = [
  { axis: 0, end: 'low', sign: -1, name: 'x = 0' },
  { axis: 0, end: 'high', sign: 1, name: 'the largest x' },
  { axis: 1, end: 'low', sign: -1, name: 'y = 0' },
  { axis: 1, end: 'high', sign: 1, name: 'the largest y' },
] as const;

/** How finely a program can be asked. */
export interface Grain {
  /** Whether it takes only whole numbers. */
  readonly isWhole: boolean;
  /** Further than this from a boundary, neither rounding nor touching matters. */
  readonly margin: number;
}

export function perAxis<Value>(valueFor: (axis: Axis) => Value): readonly [Value, Value] {
  return [valueFor(0), valueFor(1)];
}

export function withValue(point: Point, axis: Axis, value: number): Point {
  return perAxis((each) => (each === axis ? value : point[each]));
}

export const widthOf = ({ low, high }: Span): number => high - low;
export const middleOf = ({ low, high }: Span): number => (low + high) / 2;
export const centreOf = (zone: Zone): Point => perAxis((axis) => middleOf(zone[axis]));
export const grown = ({ low, high }: Span, by: number): Span => ({
  low: low - by,
  high: high + by,
});
export const around = (middle: number, width: number): Span =>
  grown({ low: middle, high: middle }, width / 2);
export const clamped = (value: number, { low, high }: Span): number =>
  Math.min(Math.max(value, low), high);

export function shared(one: Span, other: Span): Span {
  return { low: Math.max(one.low, other.low), high: Math.min(one.high, other.high) };
}

export function typable(point: Point, { isWhole }: Grain): Point {
  return perAxis((axis) => Number(point[axis].toFixed(isWhole ? 0 : 4)));
}

/** One just outside the middle of each side. */
export function pointsBeyond(zone: Zone, grain: Grain): Point[] {
  return SIDES.map(({ axis, end, sign }) =>
    typable(withValue(centreOf(zone), axis, zone[axis][end] + 2 * sign * grain.margin), grain),
  );
}

export function pointName(point: Point): string {
  return point.map(numberName).join(', ');
}

export function numberName(value: number): string {
  return `${Number(value.toFixed(3))}`;
}

/** The zone around a point that is inside it, no larger than `bounds`. */
export async function measure(
  isInside: Inside,
  from: Point,
  bounds: Zone,
  grain: Grain,
  each: <Item>(items: readonly Item[], task: (item: Item) => Promise<number>) => Promise<number[]>,
): Promise<Zone> {
  const [left = 0, right = 0, bottom = 0, top = 0] = await each(SIDES, ({ axis, end }) =>
    boundary(isInside, from, axis, bounds[axis][end], grain),
  );
  return [
    { low: left, high: right },
    { low: bottom, high: top },
  ];
}

/** Walks outward in growing steps, so as to stay in the same zone, and then bisects. */
export async function boundary(
  isInside: Inside,
  from: Point,
  axis: Axis,
  limit: number,
  grain: Grain,
): Promise<number> {
  const sign = Math.sign(limit - from[axis]);
  const at = (value: number): Promise<boolean> =>
    isInside(typable(withValue(from, axis, value), grain));
  const last = grain.isWhole ? sign * Math.floor(sign * limit) : limit;
  let [inner, outer] = [from[axis], last];
  for (let step = grain.isWhole ? 4 : 64 * grain.margin; ; step *= 4) {
    outer = sign * (inner + sign * step - last) >= 0 ? last : inner + sign * step;
    if (!(await at(outer))) break;
    if (outer === last) return limit;
    inner = outer;
  }
  const precision = grain.isWhole ? 1 : grain.margin / 12;
  while (Math.abs(outer - inner) > precision) {
    const middle = grain.isWhole ? Math.round((inner + outer) / 2) : (inner + outer) / 2;
    if (await at(middle)) inner = middle;
    else outer = middle;
  }
  return grain.isWhole
    ? inner
    : roundest(Math.min(inner, outer) - 1e-4, Math.max(inner, outer) + 1e-4);
}

/** Students choose round sizes, and an exact cover can only be typed exactly. */
function roundest(low: number, high: number): number {
  const middle = (low + high) / 2;
  const candidates = [1, 2, 4, 10, 8, 20, 40, 100, 1000].map(
    (parts) => Math.round(middle * parts) / parts,
  );
  return candidates.find((value) => value >= low && value <= high) ?? middle;
}

/** Points that are spread evenly however many of them are taken: Roberts's R2 sequence. */
export function scattered(zone: Zone, index: number): Point {
  const strides = [0.7548776662, 0.569840291] as const;
  return perAxis(
    (axis) => zone[axis].low + ((0.5 + strides[axis] * index) % 1) * widthOf(zone[axis]),
  );
}
