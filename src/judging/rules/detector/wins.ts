// Finding a first move that wins.
import { wordsIn } from '../reading.ts';
import type { Kinds } from './kinds.ts';
import type { Point, Reply } from './talk.ts';
import type { Told } from './told.ts';
import { clamped, measure, middleOf, perAxis, pointsBeyond, typable, type Zone } from './zones.ts';

/** In the middle of the hits or, where the board's edge hides some, a detector's width from their end. */
export async function findWin(kinds: Kinds, hits: Zone, told: Told): Promise<Reply | undefined> {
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

/** It changes nothing, like a miss with a hint. But only a win has no miss beside it. */
export async function findWinThatGoesOn(
  kinds: Kinds,
  hits: Zone,
  bounds: Zone,
): Promise<Reply | undefined> {
  const { talk, grain, usual } = kinds.board;
  for (const point of pointsBeyond(hits, grain)) {
    const { kind, reply } = await kinds.try([point]);
    if (kind !== 'miss' || reply.shape === usual.shape) continue;
    const isAlike = async (other: Point): Promise<boolean> =>
      (await talk.last([other]))?.shape === reply.shape;
    const zone = await measure(isAlike, point, bounds, grain, (items, task) =>
      talk.player.each(items, task),
    );
    const around = await talk.player.each(pointsBeyond(zone, grain), (each) => kinds.try([each]));
    const taken = around.filter((each) => each.kind !== 'invalid');
    if (taken.length < 2 || taken.some((each) => each.kind !== 'hit')) continue;
    kinds.learn(reply, 'win');
    return reply;
  }
  return undefined;
}
