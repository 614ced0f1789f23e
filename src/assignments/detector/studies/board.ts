// Which first moves are valid.
import { CannotTell, OutOfReach } from '../../../judging/rules/facts.ts';
import { commonest, range, times } from '../../../judging/rules/reading.ts';
import { type Bound, DECIMALS, findBound, type Grain, typable, WHOLE_NUMBERS } from '../bounds.ts';
import {
  moveName,
  type Point,
  pairsOf,
  perAxis,
  SIDES,
  scattered,
  withValue,
  type Zone,
  zoneFrom,
} from '../geometry.ts';
import { likeness, suggests, withoutWordsOf } from '../hints.ts';
import { FAR, type Reply, type Talk } from '../talk.ts';
import { guessesAtInside } from './dialect.ts';
import type { Told } from './told.ts';

export interface Board {
  /** A valid move. */
  readonly core: Reply;
  /** The phrases of invalid moves. */
  readonly refusals: readonly string[];
  readonly bounds: readonly Bound[];
  /** The valid moves, as far as they can be on the board. */
  readonly zone: Zone;
  /** A decimal that it stumbles over. */
  readonly jam: Reply | undefined;
  readonly grain: Grain;
}

const LARGEST_BOARD = 5000;
const USUAL_BOARD = 300;
const MOVES_FOR_A_LOSS = 60;
const MOVES_AROUND = 12;
const OTHER_SCALES = [3, 12, 80, 400].map((side): Point => [side, side]);

export async function studyBoard(talk: Talk, told: Told): Promise<Board> {
  const { prompt } = talk;
  // A size that is printed with the wrong format may be huge too, but is not round.
  const sides = told.board ?? told.pairs.find(([x, y]) => x !== y) ?? [2];
  if (sides.every((side) => side < 2 || (side >= FAR && side % 100 === 0)))
    throw new CannotTell(`the judge plays only on boards from 2 to ${FAR} wide`, told.moment);
  const core = await findCore(talk);
  const jam = await findJam(talk, core);
  const grain = jam ? WHOLE_NUMBERS : DECIMALS;
  const refusals = new Set<string>();
  const soundsRefused = async (reply: Reply, isFar: boolean): Promise<boolean> => {
    const { phrase, text } = reply;
    const says = (kind: 'invalid' | 'hit'): boolean =>
      suggests(kind, text) && !suggests(kind, core.text);
    if (phrase === core.phrase) return false;
    if (says('invalid') || (isFar && !suggests('miss', text))) return true;
    if (!isFar && (says('hit') || suggests('miss', text) || phrase === prompt)) return false;
    const distanceTo = (other: string): number => 1 - likeness(phrase, other, prompt);
    const isLikeRefusal = [...refusals].some(
      (each) => distanceTo(each) < distanceTo(core.phrase) / 2,
    );
    return isLikeRefusal || ((await isEndless(talk, reply)) && !(await isEndless(talk, core)));
  };

  for (const reply of await farReplies(talk, core.point))
    if (await soundsRefused(reply, true)) refusals.add(reply.phrase);
  const probe = async (point: Point): Promise<{ reply: Reply; isInside: boolean }> => {
    const reply = await talk.first(point);
    return { reply, isInside: !isRefusal(reply, { core, refusals: [...refusals] }) };
  };
  const findBounds = (): Promise<Bound[]> =>
    talk.player.each(SIDES, (side) =>
      findBound(probe, core, { side, limit: side.outward * FAR }, grain),
    );

  // A detector that only sticks out may be refused in other words than one that is far off.
  let bounds = await findBounds();
  const count = refusals.size;
  for (const { inside, outside } of bounds)
    if (outside && (await soundsRefused(inside, false))) refusals.add(inside.phrase);
  if (refusals.size > count) bounds = await findBounds();
  return { core, refusals: [...refusals], bounds, zone: zoneWithin(bounds, told), jam, grain };
}

/** A program may refuse a move, and then go on to tell of a hit. */
export function isRefusal({ phrase }: Reply, board: Pick<Board, 'core' | 'refusals'>): boolean {
  return board.refusals.some((refusal) => {
    const own = withoutWordsOf(board.core.phrase, refusal);
    const hasAll = own.length > 1 && own.every((word) => phrase.split(' ').includes(word));
    return phrase === refusal || hasAll;
  });
}

function farReplies(talk: Talk, inside: Point): Promise<Reply[]> {
  const beyondSides = SIDES.map(({ axis, outward }) => withValue(inside, axis, outward * FAR));
  const beyondCorners = [-FAR, FAR].map((far): Point => [far, far]);
  return talk.firsts([...beyondSides, ...beyondCorners]);
}

/** A valid move: one that says so, or else one with a phrase that is common nearby, and that no far move gets. */
async function findCore(talk: Talk): Promise<Reply> {
  const { inside, opening } = talk.dialect;
  const far = new Set((await farReplies(talk, inside)).map(({ phrase }) => phrase));
  const guesses = await talk.firsts(guessesAtInside(opening));
  const miss = guesses.find(({ text }) => suggests('miss', text));
  if (miss) return miss;
  const plain = guesses.find(({ text }) => !suggests('invalid', text));
  for (const [x, y] of [...guesses.map(({ point }) => point), ...OTHER_SCALES]) {
    const around = zoneFrom([x / 2, y / 2], [2 * x, 2 * y]);
    const points = range(MOVES_AROUND).map((at) => typable(scattered(around, at), WHOLE_NUMBERS));
    const near = (await talk.firsts(points)).filter(({ phrase }) => !far.has(phrase));
    const usual = commonest(near.map(({ phrase }) => phrase));
    const core = near.find(({ phrase }) => phrase === usual);
    if (core && (!plain || 3 * near.length >= MOVES_AROUND)) return core;
  }
  if (plain) return plain;
  const { point, moment } = guesses[0] as Reply;
  if (opening.entries.filter(Number).length > 1)
    throw new CannotTell(
      'every move is refused, perhaps for the sizes that the judge typed',
      moment,
    );
  throw new OutOfReach(
    `The move ${moveName(point)} is refused, and so is every other that was tried. Does scanf have %f for a float, and %lf for a double?`,
    moment,
  );
}

async function isEndless(talk: Talk, { point }: Reply): Promise<boolean> {
  return !(await talk.play(times(MOVES_FOR_A_LOSS, point))).at(-1)?.isOver;
}

/** `scanf("%d")` stops at the point, and stays there. */
async function findJam(talk: Talk, core: Reply): Promise<Reply | undefined> {
  const [x, y] = core.point.map(Math.floor) as [number, number];
  const wholes = await talk.firsts(pairsOf([x, x + 1], [y, y + 1]));
  const halves = await talk.firsts(pairsOf([x, x + 0.5], [y, y + 0.5]));
  const isUsual = ({ phrase, isOver }: Reply): boolean =>
    wholes.some((whole) => whole.phrase === phrase && whole.isOver === isOver);
  return halves.find((reply) => !isUsual(reply));
}

function zoneWithin(bounds: readonly Bound[], { board, numbers }: Told): Zone {
  const likelySides = numbers.filter((number) => number <= LARGEST_BOARD);
  const largest =
    board || likelySides.length > 2 ? Math.max(...(board ?? likelySides)) : USUAL_BOARD;
  return perAxis((axis) => {
    const [low, high] = bounds.filter(({ side }) => side.axis === axis) as [Bound, Bound];
    return {
      low: low.outside ? low.inside.point[axis] : 0,
      high: high.outside ? high.inside.point[axis] : largest,
    };
  });
}
