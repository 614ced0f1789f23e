// Misses and invalid moves of every sort: what they cost, and whether they change the game.
import { OutOfReach } from '../../../judging/rules/facts.ts';
import type { Asker } from '../asker.ts';
import { type Bound, typable } from '../bounds.ts';
import {
  AXES,
  boxAround,
  centreOf,
  clamped,
  moveName,
  type Point,
  perAxis,
  SIDES,
  widthOf,
  withValue,
  type Zone,
} from '../geometry.ts';
import { type Answer, touches } from '../kinds.ts';
import { FAR, type Reply } from '../talk.ts';
import { type Attempts, type Cost, costOf } from './attempts.ts';
import type { Board } from './board.ts';
import type { Halving } from './halving.ts';
import type { Scan } from './scan.ts';
import { type Target, zoneOf } from './target.ts';

export interface IdleMove {
  readonly answer: Answer;
  readonly cost: Cost | undefined;
  /** A move that is answered otherwise after this one than without it. */
  readonly change: { readonly before: Answer; readonly after: Answer } | undefined;
}

export interface Setting {
  readonly asker: Asker;
  readonly board: Board;
  readonly target: Target | undefined;
  readonly halving: Halving | undefined;
  readonly attempts: Attempts | undefined;
}

/** The miss that is furthest from the hits, and so the likeliest to stay one. */
export function safestMiss({ miss, replies }: Scan, target: Target | undefined): Point {
  const hits = target?.answers.filter(touches).map(({ point }) => point) ?? [];
  const middle = hits.length > 0 ? centreOf(boxAround(hits)) : miss.point;
  const distanceOf = ({ point }: Reply): number =>
    Math.min(...AXES.map((axis) => Math.abs(point[axis] - middle[axis])));
  const misses = [miss, ...replies.filter(({ phrase }) => phrase === miss.phrase)];
  return (misses.sort((one, other) => distanceOf(other) - distanceOf(one))[0] as Reply).point;
}

/** Beside the region on each side, level with a part of it. */
export async function studyMisses(setting: Setting, safest: Point): Promise<IdleMove[]> {
  const { asker, target } = setting;
  const touch = target && zoneOf(target.touch, asker.grain);
  const beside = (touch ? SIDES : []).map(({ axis, end, outward }) => {
    const zone = touch as Zone;
    const level = perAxis((each) => zone[each][end] - (outward * widthOf(zone[each])) / 4);
    return typable(withValue(level, axis, zone[axis][end] + 2 * outward), asker.grain);
  });
  return idleMoves(
    (await asker.each([], [safest, ...beside])).filter(({ kind }) => kind === 'miss'),
    setting,
  );
}

/** Just off each edge, and as near to the region as that allows. */
export async function studyRefusals(setting: Setting): Promise<IdleMove[]> {
  const { asker, board, target } = setting;
  const { core, bounds, zone } = board;
  const hit = target?.answers.find(touches)?.point ?? core.point;
  const near = perAxis((axis) => clamped(hit[axis], zone[axis]));
  const justOff = bounds.flatMap(({ side: { axis, outward }, outside }) =>
    outside ? [withValue(near, axis, Math.round(outside.point[axis] + outward))] : [],
  );
  const far: Point[] = [withValue(core.point, 0, FAR), [FAR, FAR], [-FAR, -FAR]];
  // Where each number is asked for again by itself, any other would leave the next move out of step.
  const moves = asker.talk.dialect.xRefusal === undefined ? [...justOff, ...far] : far.slice(0, 1);
  const answers = await asker.each([], moves);
  const refused = answers.filter(({ kind }) => kind === 'invalid');
  if (refused.length > 0) return idleMoves(refused, setting);
  const { point, moment } = answers.at(-1) as Answer;
  throw new OutOfReach(`No move is ever invalid, not even ${moveName(point)}.`, moment);
}

async function idleMoves(answers: readonly Answer[], setting: Setting): Promise<IdleMove[]> {
  const { asker, board, target, halving, attempts } = setting;
  const bounds = [...board.bounds, ...(target?.touch ?? []), ...(target?.win ?? [])];
  const [aftermath] = halving?.aftermaths ?? [];
  const moves: IdleMove[] = [];
  for (const answer of answers) {
    const hasRoom = (count: number): boolean =>
      !answer.isOver && (attempts?.count ?? 0) > 2 * count;
    let change = hasRoom(1) ? await changeBy(answer, [], bounds, asker) : undefined;
    if (
      !change &&
      aftermath &&
      hasRoom(2) &&
      answer === answers.at(answer.kind === 'miss' ? 0 : -1)
    )
      change = await changeBy(
        answer,
        [aftermath.hit.point],
        [...aftermath.valid, ...aftermath.touch],
        asker,
      );
    moves.push({ answer, change, cost: attempts && (await costOf(answer.point, asker, attempts)) });
  }
  return moves;
}

/** The moves on both sides of each bound are the first to notice. */
async function changeBy(
  { point, kind }: Answer,
  earlier: readonly Point[],
  bounds: readonly Bound[],
  asker: Asker,
): Promise<IdleMove['change']> {
  const [again] = await asker.each(earlier, [point]);
  const witnesses = bounds
    .flatMap(({ inside, outside }) => (outside && again?.kind === kind ? [inside, outside] : []))
    .filter(({ mishap }) => !mishap);
  const later = await asker.each(
    [...earlier, point],
    witnesses.map((each) => each.point),
  );
  if (later.length < witnesses.length) return undefined;
  const answers = witnesses.map((reply) => asker.answerOf(reply));
  const index = later.findIndex(
    (each, place) => each.kind !== answers[place]?.kind && each.kind !== 'other',
  );
  const [before, after] = [answers[index], later[index]];
  return before && after && { before, after };
}
