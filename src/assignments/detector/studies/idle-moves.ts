// Misses and invalid moves of every sort: what they cost, and whether they change the game.
import { ifKnown, OutOfReach } from '../../../judging/rules/facts.ts';
import type { Asker, Position } from '../asker.ts';
import { clamped, moveName, type Point, withValue } from '../geometry.ts';
import { type Answer, touches } from '../kinds.ts';
import { FAR } from '../talk.ts';
import { type Cost, costOf, hasPlainCount } from './attempts.ts';
import type { DetectorFacts } from './index.ts';

export interface IdleMove {
  readonly answer: Answer;
  readonly cost: Cost | undefined;
  /** A move that is answered otherwise after this one than without it. */
  readonly change: { readonly before: Answer; readonly after: Answer } | undefined;
}

/** Beside the region on each side, level with a part of it. */
export async function studyMisses(facts: DetectorFacts): Promise<IdleMove[]> {
  const { asker, first, miss } = facts;
  const beside = first.overlap.map(({ side: { axis, outward }, inside: { point } }) =>
    withValue(point, axis, Math.round(point[axis] + 2 * outward)),
  );
  const misses = (await asker.each([], [miss, ...beside])).filter(({ kind }) => kind === 'miss');
  return idleMoves(misses, misses[0], facts);
}

/** Just off each edge, and as near to the region as that allows. */
export async function studyRefusals(facts: DetectorFacts): Promise<IdleMove[]> {
  const { asker, board, first } = facts;
  const { core, bounds, zone } = board;
  const near = clamped(first.answers.find(touches)?.point ?? core.point, zone);
  const justOff = bounds.flatMap(({ side: { axis, outward }, outside }) =>
    outside ? [withValue(near, axis, Math.round(outside.point[axis] + outward))] : [],
  );
  const far: Point[] = [withValue(core.point, 0, FAR), [FAR, FAR], [-FAR, -FAR]];
  // Where each number is asked for again by itself, any other would leave the next move out of step.
  const moves = asker.talk.dialect.xRefusal === undefined ? [...justOff, ...far] : far.slice(0, 1);
  const answers = await asker.each([], moves);
  const refused = answers.filter(({ kind }) => kind === 'invalid');
  if (refused.length > 0) return idleMoves(refused, refused.at(-1), facts);
  const { point, moment } = answers.at(-1) as Answer;
  throw new OutOfReach(`No move is ever invalid, not even ${moveName(point)}.`, moment);
}

/** The moves on both sides of each bound are the first to notice a change. The `surest` is tried after a hit too. */
async function idleMoves(
  answers: readonly Answer[],
  surest: Answer | undefined,
  facts: DetectorFacts,
): Promise<IdleMove[]> {
  const { asker, first } = facts;
  const attempts = ifKnown(() => facts.attempts);
  const bounds = [...first.fit, ...first.overlap, ...first.cover];
  const moves = bounds.flatMap(({ inside, outside }) =>
    outside ? [inside.point, outside.point] : [],
  );
  const atFirst = { hits: [], answers: await asker.each([], moves) };
  const later = asker.positions.filter(({ hits }) => hits.length === 1).slice(0, 2);
  const idle: IdleMove[] = [];
  for (const answer of answers) {
    let change: IdleMove['change'];
    for (const position of answer === surest ? [atFirst, ...later] : [atFirst])
      if (
        !answer.isOver &&
        (attempts?.count ?? 1) > 2 * (position.hits.length + Number(answer.kind === 'miss'))
      )
        change ??= await changeBy(answer, position, asker);
    idle.push({ answer, change, cost: attempts && (await costOfIdle(answer, facts)) });
  }
  return idle;
}

/** An invalid move may also give attempts back, or cost one only after a hit. */
async function costOfIdle({ point }: Answer, facts: DetectorFacts): Promise<Cost> {
  const { asker, attempts, miss } = facts;
  const first = await costOf([point], asker, attempts);
  const earlier =
    first.attempts === 0 && hasPlainCount(attempts) ? [miss, ifKnown(() => facts.hit.point)] : [];
  for (const move of earlier) {
    const isPlain =
      move && attempts.count > 2 && (await costOf([move], asker, attempts)).attempts === 1;
    const later = isPlain && (await costOf([move, point], asker, attempts));
    if (later && later.answer.kind === 'invalid' && later.attempts) return later;
  }
  return first;
}

async function changeBy(
  { point, kind }: Answer,
  { hits, answers }: Position,
  asker: Asker,
): Promise<IdleMove['change']> {
  const changes = await asker.player.each(answers, async (before) => {
    const [again, after] = (await asker.game([...hits, point, before.point])).slice(hits.length);
    const isChanged = after && ![before.kind, 'other'].includes(after.kind) && !before.mishap;
    return again?.kind === kind && isChanged ? { before, after } : undefined;
  });
  return changes.find(Boolean);
}
