// The game as it should go, in one program's own terms.
import { type Grain, typable, WHOLE_NUMBERS } from './bounds.ts';
import {
  AXES,
  type Axis,
  centreOf,
  clamped,
  contains,
  grown,
  type Point,
  perAxis,
  SIDES,
  shared,
  widthOf,
  withValue,
  type Zone,
} from './geometry.ts';

export interface State {
  readonly region: Zone;
  /** How small and how large the region may be, where a side of it was not seen. */
  readonly doubt?: readonly [least: Zone, most: Zone];
  /** What the detector covers of the board, counted from the move: now, and after each further hit. */
  readonly reaches: readonly [Zone, ...Zone[]];
}

export type Due = 'miss' | 'hit' | 'win';

export function detectorAt(move: Point, { reaches: [reach] }: State): Zone {
  return perAxis((axis) => ({
    low: move[axis] + reach[axis].low,
    high: move[axis] + reach[axis].high,
  }));
}

export function touchZoneOf({ region, reaches: [reach] }: State): Zone {
  return perAxis((axis) => ({
    low: region[axis].low - reach[axis].high,
    high: region[axis].high - reach[axis].low,
  }));
}

export function winZoneOf({ region, reaches: [reach] }: State): Zone {
  return perAxis((axis) => ({
    low: region[axis].high - reach[axis].high,
    high: region[axis].low - reach[axis].low,
  }));
}

/** How far from a bound a move must stay, for neither rounding nor touching to matter. */
export function marginOf({ step, slack }: Grain): number {
  return step + slack;
}

/** Gives nothing for a move that is too near a bound. */
export function dueFor(move: Point, state: State, grain: Grain): Due | undefined {
  const dues = (state.doubt ?? [state.region]).map((region) =>
    surelyDue(move, { ...state, region }, grain),
  );
  return new Set(dues).size === 1 ? dues[0] : undefined;
}

function surelyDue(move: Point, state: State, grain: Grain): Due | undefined {
  const margin = marginOf(grain);
  if (state.region.some((span) => widthOf(span) <= 0)) return undefined;
  const isIn = (zone: Zone, by: number): boolean => contains(grown(zone, [by, by]), move);
  const [touch, win] = [touchZoneOf(state), winZoneOf(state)];
  if (isIn(win, -margin)) return 'win';
  if (!isIn(touch, margin)) return 'miss';
  return isIn(touch, -margin) && !isIn(win, margin) ? 'hit' : undefined;
}

/** Gives nothing where the detector's next size is not known. */
export function afterHit(move: Point, state: State): State | undefined {
  const [, next, ...later] = state.reaches;
  const cut = (region: Zone): Zone => shared(region, detectorAt(move, state));
  const doubt = state.doubt && ([cut(state.doubt[0]), cut(state.doubt[1])] as const);
  return next && { region: cut(state.region), doubt, reaches: [next, ...later] };
}

/** A move just inside and one just outside each side. */
export function movesAround(zone: Zone, state: State, valid: Zone, grain: Grain): Point[] {
  const middle = perAxis((axis) => clamped(centreOf(zone)[axis], valid[axis]));
  const smallest = Math.min(...state.reaches[0].map(widthOf));
  const distance = Math.max(marginOf(grain) + grain.step, smallest / 25);
  return SIDES.flatMap(({ axis, end }) =>
    [-distance, distance].map((by) =>
      typable(withValue(middle, axis, zone[axis][end] + by), grain),
    ),
  );
}

/** How a hit can lie on one axis: over the region's low or high end, across all of it, or in its middle. */
export type Lie = 'low' | 'high' | 'middle';

/** Each `variant` of a cut leaves a little less, so that odd sizes come up too. */
const SMALLER = 0.12;

/** A hit that leaves this `share` of the detector's size of the region, as nearly as the board allows. */
export function cutOf(
  lies: readonly [Lie, Lie],
  shares: Point,
  state: State,
  valid: Zone,
  grain: Grain,
  variant = 0,
): Point {
  const touch = touchZoneOf(state);
  const valueOn = (axis: Axis): number => {
    const size = widthOf(state.reaches[0][axis]);
    const kept =
      Math.min(shares[axis] * size, 0.8 * widthOf(state.region[axis])) *
      (1 - SMALLER * ((variant + axis) % 3));
    const values = {
      low: touch[axis].low + kept,
      high: touch[axis].high - kept,
      middle: centreOf(touch)[axis],
    };
    return clamped(values[lies[axis]], valid[axis]);
  };
  // Whole numbers keep a fault of those out of the other cuts.
  const isLarge = AXES.every(
    (axis) => widthOf(state.region[axis]) >= 6 && widthOf(state.reaches[0][axis]) >= 8,
  );
  const whole = typable(perAxis(valueOn), WHOLE_NUMBERS);
  return isLarge && contains(valid, whole) ? whole : typable(perAxis(valueOn), grain);
}
