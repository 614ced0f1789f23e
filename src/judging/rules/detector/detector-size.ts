import { CannotTell } from '../finding.ts';
import type { Board } from './board.ts';
import type { Zones } from './fit.ts';
import { FAR, type Point } from './talk.ts';
import { nearest, type Told } from './told.ts';
import { AXES, type Axis, perAxis, type Span, widthOf } from './zones.ts';

/**
 * The edges, the zones and the opening each tell the detector's size. One mistake spoils one of
 * them, so the size is what two agree on.
 */
export function detectorOf({ valid, grain }: Board, told: Told, zones: Zones | undefined): Point {
  const slack = 2 * grain.margin;
  if (grain.isWhole && valid.some((span) => widthOf(span) <= 3 * slack))
    throw new CannotTell('the board is too small to be measured in whole numbers');
  const agreed = perAxis((axis) => {
    const { low, high } = valid[axis];
    const byEdges = [2 * low, ...(high < FAR ? told.all.map((side) => 2 * (side - high)) : [])];
    const byZones = zones ? widthsByZones(zones, valid[axis], axis) : [];
    const span = zones && widthOf(zones.hits[axis]);
    const isWhollySeen = zones && zones.hits[axis].low > low && zones.hits[axis].high < high;
    const leavesToldRegion = (width: number): boolean =>
      span !== undefined &&
      isWhollySeen === true &&
      span - width <= width + slack &&
      nearest(told.all, span - width, slack) !== undefined;
    const votes = (width: number): number => {
      const isIn = (widths: readonly number[]): number =>
        Number(nearest(widths, width, slack) !== undefined);
      return (
        1.2 * isIn(byZones) +
        isIn(told.all) * (leavesToldRegion(width) ? 1.9 : 1) +
        (isIn(byEdges.slice(0, 1)) || 0.8 * isIn(byEdges)) +
        0.1 * isIn(byEdges.slice(1))
      );
    };
    const candidates = [...byZones, 2 * low, ...told.all].filter(
      (width) => width > slack && (span === undefined || width <= 2 * span + slack),
    );
    const [best] = candidates.sort((one, other) => votes(other) - votes(one));
    if (best === undefined || votes(best) < 1.8) return undefined;
    return nearest(told.all, best, slack) ?? best;
  });
  // If one side shows that the opening is what is spoilt, the edges are right about the other.
  const isMistold = agreed.some((side) => side && nearest(told.all, side, slack) === undefined);
  return perAxis((axis) => {
    const side = agreed[axis] ?? (isMistold ? 2 * valid[axis].low : 0);
    if (side <= 0) throw new CannotTell("the detector's size could not be made out");
    return side;
  });
}

function widthsByZones({ hits, wins }: Zones, valid: Span, axis: Axis): number[] {
  // If only one exact move wins, that may be a fault, and says nothing of the size.
  if (!wins || AXES.every((each) => widthOf(wins[each]) < 0.01)) return [];
  return [
    ...(hits[axis].low > valid.low && wins[axis].high < valid.high
      ? [wins[axis].high - hits[axis].low]
      : []),
    ...(hits[axis].high < valid.high && wins[axis].low > valid.low
      ? [hits[axis].high - wins[axis].low]
      : []),
  ];
}
