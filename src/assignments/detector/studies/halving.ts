// What a hit does to the detector. It is measured after a hit on each of two opposite corners.
import { CannotTell, OutOfReach } from '../../../judging/rules/facts.ts';
import { describeEnd } from '../../../judging/rules/play.ts';
import { range } from '../../../judging/rules/reading.ts';
import type { Asker } from '../asker.ts';
import { type Bound, boundOn, type Grain, isAt, placeOf, typable } from '../bounds.ts';
import {
  type Axis,
  centreOf,
  contains,
  grown,
  isSameSize,
  moveName,
  type Pair,
  type Point,
  perAxis,
  shared,
  type Zone,
} from '../geometry.ts';
import { type Answer, touches } from '../kinds.ts';
import { afterHit, cutOf, type Lie, type State, touchZoneOf, winZoneOf } from '../model.ts';
import { FAR, refuseFalseEnd } from '../talk.ts';
import type { Board } from './board.ts';
import type { Fit } from './fit.ts';
import { spread } from './scan.ts';
import { type Target, toldAtEachHit } from './target.ts';

/** The bounds of the second move, after one hit. */
export interface Aftermath {
  readonly hit: Answer;
  readonly valid: readonly Bound[];
  readonly touch: readonly Bound[];
  readonly win: readonly Bound[];
}

export interface Halving {
  readonly aftermaths: readonly [Aftermath, ...Aftermath[]];
  /** The detector's size after the hit, on each axis where it shows. */
  readonly size: Pair<number | undefined>;
  /** How far the bounds of the hits have drawn in, at the ends of the region that were kept. */
  readonly retreats: Pair<{ readonly low?: number; readonly high?: number }>;
}

/** Small enough for the halved detector to cover. */
const KEPT: Pair = [0.3, 0.3];
const MOVES_TO_FIND_THE_REGION = 32;
const CORNERS: readonly (readonly [Lie, Lie])[] = [
  ['low', 'low'],
  ['high', 'high'],
];

export const centred = (size: Pair): Zone =>
  perAxis((axis) => ({ low: -size[axis] / 2, high: size[axis] / 2 }));

export async function studyHalving(
  asker: Asker,
  board: Board,
  target: Target,
  fit: Fit,
): Promise<Halving> {
  const { detector, region } = fit;
  const anyHit = playableHitIn(target);
  if (!region) throw new CannotTell('the region could not be made out');
  const state: State = {
    region,
    reaches: [centred(detector), centred(perAxis((axis) => detector[axis] / 2))],
  };
  const cuts = CORNERS.map((lies) => cutOf(lies, KEPT, state, board.zone, asker.grain));
  const hits = (await asker.each([], cuts)).filter(isPlayable);
  const aftermaths: Aftermath[] = [];
  for (const hit of hits.length > 0 ? hits : [anyHit])
    aftermaths.push(await aftermathOf(hit, state, asker, board));

  const retreats = perAxis((axis) => retreatsOn(axis, aftermaths, state, target, asker.grain));
  const size = perAxis((axis) => {
    const whole = detector[axis];
    const { low, high } = retreats[axis];
    // One end speaks for the other only if the move is the centre. A corner keeps one end where it was.
    const mayBeACorner =
      low === undefined &&
      isAbout(0, high ?? whole, asker.grain) &&
      isAt(boundOn(board.bounds, { axis, end: 'low' }), 0, asker.grain);
    const byRetreats =
      mayBeACorner || (low === undefined && high === undefined)
        ? []
        : [whole - (low ?? high ?? 0) - (high ?? low ?? 0)];
    const byWins = aftermaths.flatMap((each) => sizeByWins(axis, each, asker.grain));
    const byEdges = sizeByEdges(axis, whole, board, aftermaths[0] as Aftermath, asker.grain);
    return likeliestSize(
      whole,
      {
        byReach: [...byWins.slice(0, 1), ...byRetreats],
        byEdges,
        told: toldAtEachHit(target),
      },
      asker.grain,
    );
  });
  return { aftermaths: aftermaths as [Aftermath], size, retreats };
}

const isPlayable = ({ kind, isOver }: Answer): boolean => kind === 'hit' && !isOver;

export function playableHitIn({ answers }: Target): Answer {
  const playable = answers.find(isPlayable);
  if (playable) return playable;
  const stop = answers.find(({ kind }) => kind === 'hit' || kind === 'mishap');
  if (stop) {
    refuseFalseEnd(stop);
    const how = describeEnd(stop.mishap);
    throw new OutOfReach(
      `At a partial hit, as with the move ${moveName(stop.point)}, the program ${how}.`,
      stop.moment,
    );
  }
  const win = answers.find(touches) as Answer;
  if (!win.isOver)
    throw new CannotTell(
      'one reply sounds like a win, but the game goes on, so it may be a partial hit',
      win.moment,
    );
  throw new OutOfReach(
    `No move is ever a partial hit: each is a miss, or wins like ${moveName(win.point)}.`,
    win.moment,
  );
}

async function aftermathOf(
  hit: Answer,
  before: State,
  asker: Asker,
  board: Board,
): Promise<Aftermath> {
  const earlier = [hit.point];
  const state = afterHit(hit.point, before) as State;
  const half = perAxis((axis) => state.reaches[0][axis].high);
  const isValid = ({ kind }: Answer): boolean => kind !== 'invalid';
  const isWin = ({ kind }: Answer): boolean => kind === 'win';

  const everywhere = perAxis(() => ({ low: -FAR, high: FAR }));
  const cores = (await asker.each(earlier, [board.core.point])).filter(isValid);
  const valid = await asker.boundsOf(earlier, cores, isValid, {
    limits: everywhere,
    guess: grown(board.zone, half),
  });

  const limits = shared(board.zone, grown(touchZoneOf(before), half));
  const middle = typable(centreOf(state.region), asker.grain);
  const inRoom = (point: Point): boolean => contains(limits, point);
  const answers = await asker.each(
    earlier,
    [middle, ...spread(limits, range(MOVES_TO_FIND_THE_REGION), board)].filter(inRoom),
  );
  const touch = await asker.boundsOf(earlier, answers.filter(touches), touches, {
    limits,
    guess: touchZoneOf(state),
  });
  const win = await asker.boundsOf(earlier, answers.filter(isWin), isWin, {
    limits,
    guess: winZoneOf(state),
  });
  return { hit, valid, touch, win };
}

function retreatsOn(
  axis: Axis,
  aftermaths: readonly Aftermath[],
  before: State,
  target: Target,
  grain: Grain,
): Halving['retreats'][0] {
  const retreatAt = (end: 'low' | 'high'): number | undefined => {
    const kept = aftermaths.find(
      ({ hit }) => afterHit(hit.point, before)?.region[axis][end] === before.region[axis][end],
    );
    const [then, now] = [target.touch, kept?.touch ?? []].map((bounds) =>
      boundOn(bounds, { axis, end }),
    );
    return then && now && then.side.outward * (placeOf(then, grain) - placeOf(now, grain));
  };
  return { low: retreatAt('low'), high: retreatAt('high') };
}

/** From where it first touches the region to where it last covers it, a detector moves its own width. */
function sizeByWins(axis: Axis, { touch, win }: Aftermath, grain: Grain): number[] {
  const [from, to] = [boundOn(touch, { axis, end: 'low' }), boundOn(win, { axis, end: 'high' })];
  return from && to ? [placeOf(to, grain) - placeOf(from, grain)] : [];
}

/** Only an edge that heeds the detector's size at first can show its next one. */
function sizeByEdges(
  axis: Axis,
  whole: number,
  board: Board,
  { valid }: Aftermath,
  grain: Grain,
): number | undefined {
  const [then, now] = [board.bounds, valid].map((bounds) => boundOn(bounds, { axis, end: 'low' }));
  if (!then || !now || !isAt(then, whole / 2, grain)) return undefined;
  return whole - 2 * (placeOf(then, grain) - placeOf(now, grain));
}

export function isAbout(one: number | undefined, other: number, { step }: Grain): boolean {
  const tolerance = step < 1 ? 0.06 : Math.min(1.5, other / 4);
  return one !== undefined && Math.abs(one - other) <= tolerance;
}

/** A region that is cut wrongly spoils the reach, so an odd size needs a second witness. */
function likeliestSize(
  whole: number,
  {
    byReach,
    byEdges,
    told,
  }: { byReach: number[]; byEdges: number | undefined; told: readonly number[] },
  grain: Grain,
): number | undefined {
  const half = whole / 2;
  const agrees = (size: number) => (other: number | undefined) => isAbout(other, size, grain);
  if (byReach.some(agrees(half))) return half;
  if (byReach.some(agrees(whole))) return whole;
  const isTold = (size: number): boolean => told.some((number) => isSameSize(number, size));
  const isWitnessed = (size: number): boolean =>
    agrees(size)(byEdges) ||
    (byReach.filter(agrees(size)).length > 1 && (isTold(size) || !isTold(half)));
  const witnessed = byReach.find((size) => size > 0 && isWitnessed(size));
  if (witnessed !== undefined) return witnessed;
  if (agrees(half)(byEdges) || isTold(half)) return half;
  return byReach.find((size) => size > 0 && isTold(size)) ?? byEdges;
}
