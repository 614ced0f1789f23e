import { CannotTell } from '../finding.ts';
import { wordsIn } from '../reading.ts';
import type { Board } from './board.ts';
import { type Kinds, touches } from './kinds.ts';
import type { Model } from './model.ts';
import { FAR, type Point, type Reply } from './talk.ts';
import { nearest, type Told } from './told.ts';
import {
  AXES,
  type Axis,
  centreOf,
  clamped,
  grown,
  measure,
  middleOf,
  perAxis,
  type Span,
  typable,
  widthOf,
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
  if (await isTouch(middle)) hits = await measure(isTouch, middle, bounds, grain, each);

  const win = kinds.win ?? (await findWin(kinds, hits, told));
  if (!win) return { hits, wins: undefined };
  if (!win.isOver) hits = await measure(isTouch, win.point, bounds, grain, each);
  const isWin = async (point: Point): Promise<boolean> => (await kinds.try([point])).kind === 'win';
  return { hits, wins: await measure(isWin, win.point, bounds, grain, each) };
}

/** In the middle of the hits or, where the board's edge hides some, a detector's width from their end. */
async function findWin(kinds: Kinds, hits: Zone, told: Told): Promise<Reply | undefined> {
  const { talk, grain, valid } = kinds.board;
  const candidates = perAxis((axis) => {
    const { low, high } = hits[axis];
    const widths = [2 * valid[axis].low, ...told.all].filter(
      (width) => width > 0 && width <= 2 * (high - low),
    );
    const guesses = widths
      .slice(0, 5)
      .flatMap((width) => [
        high - width,
        low + width,
        high - width + grain.margin,
        low + width - grain.margin,
      ]);
    const isClipped = low <= valid[axis].low || high >= valid[axis].high;
    const values = [
      middleOf(hits[axis]),
      ...(grain.isWhole ? [middleOf(hits[axis]) - 0.5] : []),
      ...(isClipped ? [...guesses, low, high] : []),
    ];
    return [...new Set(values.map((value) => clamped(value, hits[axis])))];
  });
  const points = candidates[0].flatMap((x) => candidates[1].map((y) => typable([x, y], grain)));
  const replies = await talk.player.each(
    points,
    (point) => talk.last([point]),
    (some) => some.some((reply) => reply?.isOver),
  );
  const ending = replies.find((reply) => reply?.isOver && !reply.mishap);
  // A win that does not end the game still has words of its own, among the hits.
  const known = new Set(
    [kinds.board.usual, kinds.hit].flatMap((reply) => wordsIn(reply?.text ?? '')),
  );
  const isOwn = (reply: Reply | undefined): boolean =>
    reply !== undefined &&
    !kinds.isHitLike(reply) &&
    !kinds.board.refusals.has(reply.shape) &&
    wordsIn(reply.text).some((word) => !known.has(word));
  const win = ending ?? replies.find(isOwn);
  if (win) kinds.learn(win, 'win');
  return win;
}

/**
 * The edges, the zones and the opening each tell the detector's size. One mistake spoils one of
 * them, so the size is what two agree on.
 */
export function detectorOf({ valid, grain }: Board, told: Told, zones: Zones | undefined): Point {
  const slack = 2 * grain.margin;
  return perAxis((axis) => {
    const { low, high } = valid[axis];
    const byEdges = [2 * low, ...(high < FAR ? told.all.map((side) => 2 * (side - high)) : [])];
    const byZones = zones ? widthsByZones(zones, valid[axis], axis) : [];
    const span = zones && widthOf(zones.hits[axis]);
    const leavesToldRegion = (width: number): boolean =>
      span !== undefined &&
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
    if (best === undefined || votes(best) < 1.8)
      throw new CannotTell("the detector's size could not be made out");
    return nearest(told.all, best, slack) ?? best;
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

/** The hits and the wins each tell where the region is. If they differ, a told size decides. */
export function fitModel({ valid, grain }: Board, told: Told, zones: Zones, detector: Point): Fit {
  const slack = 2 * grain.margin;
  const { hits, wins } = zones;
  let isSure = true;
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
  return { ...zones, isSure, model: { board, region, detector, factor: [0.5, 0.5] } };
}
