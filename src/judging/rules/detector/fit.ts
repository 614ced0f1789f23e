import { CannotTell } from '../finding.ts';
import type { Board } from './board.ts';
import { type Kinds, touches } from './kinds.ts';
import type { Model } from './model.ts';
import { FAR, type Point } from './talk.ts';
import { nearest, type Told } from './told.ts';
import { findWin, findWinThatGoesOn } from './wins.ts';
import {
  AXES,
  centreOf,
  grown,
  measure,
  perAxis,
  SIDES,
  type Span,
  typable,
  widthOf,
  withValue,
  type Zone,
} from './zones.ts';

/** The first moves that touch the region, and those that win. */
export interface Zones {
  readonly hits: Zone;
  readonly wins: Zone | undefined;
}

export interface Fit extends Zones {
  readonly model: Model;
  /** Whether every side of the region was seen, and no other region would explain the play. */
  readonly isSure: boolean;
  /** Whether the board's edge hides a side of the hits, so that only the wins tell where it is. */
  readonly leansOnWins: boolean;
}

export async function findZones(kinds: Kinds, told: Told): Promise<Zones> {
  const { talk, grain, valid, extent } = kinds.board;
  const each = <Item>(
    items: readonly Item[],
    task: (item: Item) => Promise<number>,
  ): Promise<number[]> => talk.player.each(items, task);
  const bounds = perAxis((axis) => ({
    low: valid[axis].low > -FAR ? valid[axis].low : -extent[axis].high,
    high: valid[axis].high < FAR ? valid[axis].high : 2 * extent[axis].high,
  }));
  const isTouch = async (point: Point): Promise<boolean> =>
    touches((await kinds.try([point])).kind);
  let hits = await measure(isTouch, (await kinds.findHit()).point, bounds, grain, each);
  // A faulty zone may be no rectangle, and is then widest through its middle.
  const middle = typable(centreOf(hits), grain);
  const widest = (await isTouch(middle)) && (await measure(isTouch, middle, bounds, grain, each));
  if (widest && !(await isWidenedByWins(kinds, hits, widest))) hits = widest;

  const win =
    kinds.win ??
    (await findWinThatGoesOn(kinds, hits, bounds)) ??
    (await findWin(kinds, hits, told));
  if (!win) return { hits, wins: undefined };
  if (!win.isOver) hits = await measure(isTouch, win.point, bounds, grain, each);
  const isWin = async (point: Point): Promise<boolean> => (await kinds.try([point])).kind === 'win';
  return { hits, wins: await measure(isWin, win.point, bounds, grain, each) };
}

/** Wins that lie beyond the partial hits are a fault of the win, and say nothing of the region. */
async function isWidenedByWins(kinds: Kinds, hits: Zone, widest: Zone): Promise<boolean> {
  const { grain } = kinds.board;
  for (const { axis, end, sign } of SIDES) {
    const side = widest[axis][end] - sign * grain.margin;
    const point = typable(withValue(centreOf(hits), axis, side), grain);
    if (sign * (side - hits[axis][end]) > 0 && (await kinds.try([point])).kind === 'win')
      return true;
  }
  return false;
}

/** The hits and the wins each tell where the region is. If they differ, a told size decides. */
export function fitModel({ valid, grain }: Board, told: Told, zones: Zones, detector: Point): Fit {
  const slack = 2 * grain.margin;
  const { hits, wins } = zones;
  let [isSure, leansOnWins] = [true, false];
  const region = perAxis((axis): Span => {
    const reach = detector[axis] / 2;
    const isSeen = (zone: Zone, end: keyof Span): boolean =>
      Math.abs(zone[axis][end] - valid[axis][end]) > 1e-6;
    const byWins = wins && { low: wins[axis].high - reach, high: wins[axis].low + reach };
    const byHits = grown(hits[axis], -reach);
    const { low, high } = {
      low: isSeen(hits, 'low') ? byHits.low : byWins?.low,
      high: isSeen(hits, 'high') ? byHits.high : byWins?.high,
    };
    if (low === undefined || high === undefined) {
      isSure = false;
      const width = Math.max(...told.all.filter((number) => number < detector[axis]), 0) || reach;
      return low === undefined
        ? { low: Math.max(byHits.high - width, 0), high: byHits.high }
        : { low, high: low + width };
    }
    leansOnWins ||= !isSeen(hits, 'low') || !isSeen(hits, 'high');
    const fromHits = { low, high };
    if (!byWins || !wins || !isSeen(wins, 'low') || !isSeen(wins, 'high')) return fromHits;
    if (Math.abs(byWins.low - low) <= slack && Math.abs(byWins.high - high) <= slack)
      return fromHits;

    const isTold = (span: Span): boolean =>
      nearest(told.all, widthOf(span), slack) !== undefined && widthOf(span) > slack;
    const isPossible = (span: Span): boolean =>
      widthOf(span) > slack && widthOf(span) < detector[axis] + slack;
    const isOnePoint = AXES.every((each) => widthOf(wins[each]) < slack);
    if (isPossible(fromHits) && (isTold(fromHits) || isOnePoint || !isPossible(byWins)))
      return fromHits;
    isSure &&= isTold(byWins) || !isPossible(fromHits);
    return byWins;
  });
  if (region.some((span) => widthOf(span) <= 0))
    throw new CannotTell('the region could not be made out');
  // The board as the program has it, so that a wrong edge is charged only once.
  const board = perAxis((axis) => grown(valid[axis], detector[axis] / 2));
  return { ...zones, isSure, leansOnWins, model: { board, region, detector, factor: [0.5, 0.5] } };
}
