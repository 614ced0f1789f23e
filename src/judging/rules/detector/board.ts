import { CannotTell } from '../finding.ts';
import { commonest, numbersIn, range, wordsIn } from '../reading.ts';
import { FAR, MOST_ATTEMPTS, type Point, type Reply, type Talk } from './talk.ts';
import {
  AXES,
  type Grain,
  measure,
  perAxis,
  SIDES,
  scattered,
  typable,
  withValue,
  type Zone,
} from './zones.ts';

/** Where moves are taken, before anything is known of the region. */
export interface Board {
  readonly talk: Talk;
  readonly grain: Grain;
  /** A reply to a move with decimals that shows that it was not read as one move. */
  readonly misread: Reply | undefined;
  /** The centres that are valid at first. A side that is never refused lies at FAR. */
  readonly valid: Zone;
  /** The part of that which is worth searching. */
  readonly extent: Zone;
  readonly refusals: ReadonlySet<string>;
  /** The commonest reply to a valid first move, which is most likely a miss. */
  readonly usual: Reply;
  /** How many of those moves one game takes, if it ends. */
  readonly attempts: number | undefined;
  /** The reply to the last of them. */
  readonly loss: Reply | undefined;
  isRefused(reply: Reply): Promise<boolean>;
}

export async function findBoard(talk: Talk, dropsDecimals = false): Promise<Board> {
  const { player, inside } = talk;
  const first = (point: Point): Promise<Reply> => talk.last([point]) as Promise<Reply>;
  const inner = await first(inside);
  const farPoints = [-FAR, FAR].flatMap((value): Point[] => [
    ...AXES.map((axis) => withValue(inside, axis, value)),
    [value, value],
    [value, -value],
  ]);
  const farReplies = await player.each(farPoints, first);
  const misread = await misreadDecimals(talk, inner);
  const largest = Math.max(
    ...numbersIn(talk.introduction).filter((number) => number < FAR),
    ...inside,
  );
  const isWhole = dropsDecimals || misread !== undefined;
  const grain = { isWhole, margin: isWhole ? 1.5 : Math.min(0.06, largest / 500) };

  // A far move is a miss to a program that checks no edge, and such a miss shows on the board too.
  const near: Zone = perAxis((axis) => ({ low: inside[axis] * 0.85, high: inside[axis] * 1.15 }));
  const nearShapes = (
    await player.each(range(6, 1), (index) => first(typable(scattered(near, index), grain)))
  ).map(({ shape }) => shape);
  const isOnBoard = (shape: string): boolean =>
    shape === inner.shape || nearShapes.filter((each) => each === shape).length > 3;
  const refusals = new Set(
    farReplies
      .filter(({ shape, isOver }) => !isOnBoard(shape) && !(isOver && shape === ''))
      .map(({ shape }) => shape),
  );

  const isRefused = async (reply: Reply): Promise<boolean> => {
    if (refusals.has(reply.shape)) return true;
    if (reply.shape === inner.shape || reply.isOver) return false;
    // A detector that only sticks out may get other words than one that is far away, but it costs as little.
    return player.recall(`free ${reply.shape}`, async () => {
      if (talk.asksAgainAtOnce)
        return [...refusals].some(
          (refusal) => likeness(refusal, reply.shape) > likeness(inner.shape, reply.shape) + 0.3,
        );
      // A win that does not end the game is free too, but its x and its y are each valid.
      if (await isEachNumberTaken(talk, reply.point, inner, grain)) return false;
      if (await costsElsewhere(talk, reply, grain)) return false;
      const repeats = await talk.play(range(MOST_ATTEMPTS).map(() => reply.point));
      const isSame =
        repeats.length === MOST_ATTEMPTS &&
        repeats.slice(1).every(({ text }) => text === repeats[1]?.text) &&
        repeats[1]?.shape === reply.shape;
      const [plain, same] = [await talk.last([inside]), await talk.last([reply.point, inside])];
      return (
        isSame &&
        refusals.size > 0 &&
        plain?.text === same?.text &&
        (await talk.play(range(MOST_ATTEMPTS).map(() => inside))).at(-1)?.isOver === true
      );
    });
  };
  const everywhere: Zone = perAxis(() => ({ low: -FAR, high: FAR }));
  const valid =
    refusals.size === 0
      ? everywhere
      : await measure(
          async (point) => !(await isRefused(await first(point))),
          inside,
          everywhere,
          grain,
          (items, task) => player.each(items, task),
        );
  const extent = perAxis((axis) => ({
    low: Math.max(valid[axis].low, 0),
    high: valid[axis].high < FAR ? valid[axis].high : largest,
  }));
  if (SIDES.some(({ axis }) => extent[axis].high <= extent[axis].low))
    throw new CannotTell('no valid move was found');

  // On a small board most moves hit, but hardly those in the corners.
  const corners = [0.02, 0.98].flatMap((across) =>
    [0.02, 0.98].map(
      (up): Point =>
        perAxis(
          (axis) =>
            extent[axis].low + (axis ? up : across) * (extent[axis].high - extent[axis].low),
        ),
    ),
  );
  const samples = await player.each(
    [...corners, ...corners, ...range(8, 1).map((index) => scattered(extent, index))],
    (point) => first(typable(point, grain)),
  );
  const playable = samples.filter(({ isOver, shape }) => !isOver && !refusals.has(shape));
  const steady = await player.each(playable, async (reply) =>
    (await talk.last([reply.point, reply.point]))?.shape === reply.shape ? [reply] : [],
  );
  const pool = steady.flat().length > 0 ? steady.flat() : playable;
  const usual = pool.find(({ shape }) => shape === commonest(pool.map((each) => each.shape)));
  if (!usual) throw new CannotTell('no valid move was found after which the game goes on');
  const game = await talk.play(range(MOST_ATTEMPTS).map(() => usual.point));
  const loss = game.find(({ isOver }) => isOver);
  return {
    talk,
    grain,
    misread,
    valid,
    extent,
    refusals,
    usual,
    attempts: loss && game.length,
    loss,
    isRefused,
  };
}

/** A miss that is free on one side of the region is still a miss. */
async function costsElsewhere(talk: Talk, { shape }: Reply, grain: Grain): Promise<boolean> {
  const roughly = perAxis((axis) => ({ low: 0, high: 1.4 * talk.inside[axis] }));
  const samples = await talk.player.each(range(16, 1), (index) =>
    talk.last([typable(scattered(roughly, index), grain)]),
  );
  const alike = samples.flatMap((reply) => (reply?.shape === shape ? [reply.point] : []));
  const game = await talk.play(
    range(MOST_ATTEMPTS)
      .flatMap(() => alike)
      .slice(0, MOST_ATTEMPTS),
  );
  return game.some(({ isOver }) => isOver);
}

/** Whether each of a move's numbers, with another partner, gets the reply of a valid move. */
async function isEachNumberTaken(
  talk: Talk,
  point: Point,
  valid: Reply,
  grain: Grain,
): Promise<boolean> {
  for (const axis of AXES) {
    const replies = await talk.player.each([1, 0.7, 1.2], (share) => {
      const partner = perAxis((each) => valid.point[each] * share);
      return talk.last([typable(withValue(partner, axis, point[axis]), grain)]);
    });
    if (!replies.some((reply) => reply?.shape === valid.shape)) return false;
  }
  return true;
}

/** `scanf("%d")` stops at the point, and the rest of the game goes by unasked. */
async function misreadDecimals(talk: Talk, whole: Reply): Promise<Reply | undefined> {
  for (const axis of AXES) {
    if (!Number.isInteger(whole.point[axis])) return undefined;
    // So little more that it lies on the same side of any boundary.
    const replies = await talk.player.each([0.001, -0.001], (more) =>
      talk.last([withValue(whole.point, axis, whole.point[axis] + more)]),
    );
    if (replies.every((reply) => reply?.shape !== whole.shape || reply.isOver)) return replies[0];
  }
  return undefined;
}

/** The share of their words that two replies have in common. */
export function likeness(one: string, other: string): number {
  const [first, second] = [new Set(wordsIn(one)), new Set(wordsIn(other))];
  const common = [...first].filter((word) => second.has(word)).length;
  return common / Math.max(first.size + second.size - common, 1);
}
