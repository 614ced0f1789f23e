import type Big from 'big.js';
import { half, MAX_NUMBER_LENGTH, spelling } from './decimal.ts';
import { type Span, sharedSpan } from './geometry.ts';
import type { Chase } from './rules.ts';

/** One axis of the game. The two can be aimed along separately. */
interface Axis {
  readonly board: Span;
  readonly region: Span;
  /** Half the detector's side: how far it reaches from its centre. */
  readonly reach: Big;
}

export function axisOf({ board, region, detector }: Chase, name: 'x' | 'y'): Axis {
  const side = name === 'x' ? detector.width : detector.height;
  return { board: board[name], region: region[name], reach: half(side) };
}

/** A centre from which the detector covers the region. */
export function aimToCover(axis: Axis): Big | undefined {
  const { region, reach } = axis;
  return pickCentre(axis, region.high.minus(reach), region.low.plus(reach));
}

/**
 * A centre that hits and, unless the board's edges are in the way, leaves no more of the region
 * than the halved detector covers. Any centre on or just outside the region's edge does that.
 */
export function aimToCut(axis: Axis): Big | undefined {
  const { region, reach } = axis;
  const [least, most] = [region.low.minus(reach), region.high.plus(reach)];
  const hits = (centre: Big): boolean => centre.gt(least) && centre.lt(most);
  return (
    pickCentre(axis, least, region.low, hits) ??
    pickCentre(axis, region.high, most, hits) ??
    pickCentre(axis, least, most, hits)
  );
}

/** The centre with the fewest digits from `low` to `high` that is valid and can be typed. */
function pickCentre(
  { board, reach }: Axis,
  low: Big,
  high: Big,
  isWanted: (centre: Big) => boolean = () => true,
): Big | undefined {
  const room = sharedSpan(
    { low, high },
    { low: board.low.plus(reach), high: board.high.minus(reach) },
  );
  const middle = half(room.low.plus(room.high));
  const roundings = Array.from({ length: MAX_NUMBER_LENGTH }, (_, index) => middle.prec(index + 1));
  return [...roundings, room.low, room.high].find(
    (centre) =>
      centre.gte(room.low) && centre.lte(room.high) && isWanted(centre) && spelling(centre),
  );
}
