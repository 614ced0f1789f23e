// Misses and invalid moves of every sort: what they cost, and whether they change the game.
import { OutOfReach } from '../../../judging/rules/facts.ts';
import type { Asker } from '../asker.ts';
import { typable } from '../bounds.ts';
import { clamped, moveName, type Point, perAxis, widthOf, withValue } from '../geometry.ts';
import { type Answer, touches } from '../kinds.ts';
import { FAR } from '../talk.ts';
import { type Attempts, type Cost, costOf } from './attempts.ts';
import type { Board } from './board.ts';
import { boxOf, type Outline } from './outlines.ts';

export interface IdleMove {
  readonly answer: Answer;
  readonly cost: Cost | undefined;
  /** A move that is answered otherwise after this one than without it. */
  readonly change: { readonly before: Answer; readonly after: Answer } | undefined;
}

export interface Setting {
  readonly asker: Asker;
  readonly board: Board;
  readonly first: Outline;
  readonly attempts: Attempts | undefined;
}

/** Beside the region on each side, level with a part of it. */
export async function studyMisses(setting: Setting, safest: Point): Promise<IdleMove[]> {
  const { asker, first } = setting;
  const box = boxOf(first.overlap);
  const beside = first.overlap.map(({ side: { axis, end, outward } }) => {
    const level = perAxis((each) => box[each][end] - (outward * widthOf(box[each])) / 4);
    return typable(withValue(level, axis, box[axis][end] + 2 * outward), asker.grain);
  });
  const misses = (await asker.each([], [safest, ...beside])).filter(({ kind }) => kind === 'miss');
  return idleMoves(misses, misses[0], setting);
}

/** Just off each edge, and as near to the region as that allows. */
export async function studyRefusals(setting: Setting): Promise<IdleMove[]> {
  const { asker, board, first } = setting;
  const { core, bounds, zone } = board;
  const hit = first.answers.find(touches)?.point ?? core.point;
  const near = perAxis((axis) => clamped(hit[axis], zone[axis]));
  const justOff = bounds.flatMap(({ side: { axis, outward }, outside }) =>
    outside ? [withValue(near, axis, Math.round(outside.point[axis] + outward))] : [],
  );
  const far: Point[] = [withValue(core.point, 0, FAR), [FAR, FAR], [-FAR, -FAR]];
  // Where each number is asked for again by itself, any other would leave the next move out of step.
  const moves = asker.talk.dialect.xRefusal === undefined ? [...justOff, ...far] : far.slice(0, 1);
  const answers = await asker.each([], moves);
  const refused = answers.filter(({ kind }) => kind === 'invalid');
  if (refused.length > 0) return idleMoves(refused, refused.at(-1), setting);
  const { point, moment } = answers.at(-1) as Answer;
  throw new OutOfReach(`No move is ever invalid, not even ${moveName(point)}.`, moment);
}

/** The moves on both sides of each bound are the first to notice a change. The `surest` is tried after a hit too. */
async function idleMoves(
  answers: readonly Answer[],
  surest: Answer | undefined,
  { asker, first, attempts }: Setting,
): Promise<IdleMove[]> {
  const atBounds = [...first.fit, ...first.overlap, ...first.cover].flatMap(
    ({ inside, outside }) => (outside ? [inside.point, outside.point] : []),
  );
  const positions = [
    { hits: [], answers: await asker.each([], atBounds) },
    ...asker.positions.filter(({ hits }) => hits.length === 1).slice(0, 2),
  ];
  const moves: IdleMove[] = [];
  for (const answer of answers) {
    const changes = [];
    for (const { hits, answers: witnesses } of answer === surest
      ? positions
      : positions.slice(0, 1)) {
      const hasRoom = !answer.isOver && (attempts?.count ?? 0) > 2 * (hits.length + 1);
      changes.push(
        ...(await asker.player.each(hasRoom ? witnesses : [], async (before) => {
          const [again, after] = (await asker.game([...hits, answer.point, before.point])).slice(
            hits.length,
          );
          const isChanged = after && ![before.kind, 'other'].includes(after.kind) && !before.mishap;
          return again?.kind === answer.kind && isChanged ? { before, after } : undefined;
        })),
      );
    }
    const cost = attempts && (await costOf([answer.point], asker, attempts));
    moves.push({ answer, change: changes.find(Boolean), cost });
  }
  return moves;
}
