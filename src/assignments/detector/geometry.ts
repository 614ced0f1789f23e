export type Axis = 0 | 1;
export type Pair<Value = number> = readonly [x: Value, y: Value];
export type Point = Pair;

export interface Span {
  readonly low: number;
  readonly high: number;
}

/** A rectangle: of the board, or of moves. */
export type Zone = Pair<Span>;

export interface Side {
  readonly axis: Axis;
  readonly end: keyof Span;
  readonly outward: -1 | 1;
}

export const AXES: readonly Axis[] = [0, 1];
export const SIDES: readonly Side[] = AXES.flatMap((axis): Side[] => [
  { axis, end: 'low', outward: -1 },
  { axis, end: 'high', outward: 1 },
]);

export const perAxis = <Value>(of: (axis: Axis) => Value): Pair<Value> => [of(0), of(1)];
export const withValue = <Value>(pair: Pair<Value>, axis: Axis, value: Value): Pair<Value> =>
  perAxis((each) => (each === axis ? value : pair[each]));

export const widthOf = ({ low, high }: Span): number => high - low;
export const centreOf = (zone: Zone): Point =>
  perAxis((axis) => (zone[axis].low + zone[axis].high) / 2);
export const clamped = (point: Point, zone: Zone): Point =>
  perAxis((axis) => Math.min(Math.max(point[axis], zone[axis].low), zone[axis].high));

/** Sizes are often printed with one decimal. */
export const isSameSize = (one: number, other: number): boolean => Math.abs(one - other) < 0.06;

export function grown(zone: Zone, by: Pair): Zone {
  return perAxis((axis) => ({ low: zone[axis].low - by[axis], high: zone[axis].high + by[axis] }));
}

export function shared(one: Zone, other: Zone): Zone {
  return perAxis((axis) => ({
    low: Math.max(one[axis].low, other[axis].low),
    high: Math.min(one[axis].high, other[axis].high),
  }));
}

export const sizeOf = ([x, y]: Zone): Pair => [widthOf(x), widthOf(y)];
export const turned = ([x, y]: Pair): Pair => [y, x];

export const zoneFrom = (lows: Pair, highs: Pair): Zone =>
  perAxis((axis) => ({ low: lows[axis], high: highs[axis] }));

export const around = ([x, y]: Point, [width, height]: Pair): Zone => [
  { low: x - width / 2, high: x + width / 2 },
  { low: y - height / 2, high: y + height / 2 },
];

export const pairsOf = <Value>(xs: readonly Value[], ys: readonly Value[]): Pair<Value>[] =>
  xs.flatMap((x) => ys.map((y): Pair<Value> => [x, y]));

/** How far the first lies inside the second. It is below 0 if it sticks out. */
export const insetOf = ([x, y]: Zone, [outerX, outerY]: Zone): number =>
  Math.min(x.low - outerX.low, outerX.high - x.high, y.low - outerY.low, outerY.high - y.high);

/** How deep they lie in each other. It is below 0 if they are apart. */
export const overlapOf = ([x, y]: Zone, [otherX, otherY]: Zone): number =>
  Math.min(x.high - otherX.low, otherX.high - x.low, y.high - otherY.low, otherY.high - y.low);

export function boxAround(points: readonly Point[]): Zone {
  return perAxis((axis) => {
    const values = points.map((point) => point[axis]);
    return { low: Math.min(...values), high: Math.max(...values) };
  });
}

export const contains = (zone: Zone, point: Point): boolean =>
  insetOf(around(point, [0, 0]), zone) >= 0;

/** The steps of the R2 sequence, which covers a rectangle evenly however many points are taken. */
const SCATTER: Pair = [0.7548776662466927, 0.5698402909980532];

export function scattered(zone: Zone, index: number): Point {
  return perAxis(
    (axis) => zone[axis].low + ((0.5 + index * SCATTER[axis]) % 1) * widthOf(zone[axis]),
  );
}

/** The number with the fewest digits between two others, which is what a student would have chosen. */
export function roundestBetween(one: number, other: number): number {
  for (let unit = 10_000; unit > 1e-7; unit /= 10) {
    const round = Number((Math.round((one + other) / 2 / unit) * unit).toFixed(7));
    if ((round - one) * (round - other) <= 0) return round;
  }
  return one;
}

export const spelled = (value: number): string => `${Number(value.toFixed(4))}`;
export const moveName = (point: Point): string => point.map(spelled).join(' ');
export const sizeName = (size: Pair): string => size.map(spelled).join(' x ');
export const zoneName = ([x, y]: Zone): string =>
  `x ${spelled(x.low)} to ${spelled(x.high)}, y ${spelled(y.low)} to ${spelled(y.high)}`;
