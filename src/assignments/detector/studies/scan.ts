// Tries first moves all over the board, ever more finely, until one hits.

import { CannotTell } from '../../../judging/rules/facts.ts';
import { range, times } from '../../../judging/rules/reading.ts';
import { type Grain, typable, WHOLE_NUMBERS } from '../bounds.ts';
import {
  boxAround,
  centreOf,
  grown,
  type Point,
  perAxis,
  scattered,
  shared,
  widthOf,
  type Zone,
} from '../geometry.ts';
import { answerOf, type Phrasebook } from '../kinds.ts';
import { type Reply, refuseFalseEnd, type Talk } from '../talk.ts';
import { type Board, isRefusal } from './board.ts';
import { boxOf, examplesIn, findMiss, phrasebookOf, type Sample } from './phrases.ts';
import type { Told } from './told.ts';

export interface Scan {
  readonly phrasebook: Phrasebook;
  readonly miss: Reply;
  /** The first moves that were played by themselves. */
  readonly replies: readonly Reply[];
  /** Whether the moves lay so close that the detector has been on every spot. */
  readonly isComplete: boolean;
  readonly count: number;
  /** Those of them that are no miss, and some that are. */
  readonly telling: readonly Point[];
}

const MOVES = { first: 48, nearby: 32, inAGame: 20, replayed: 64, repeated: 3 };
const SCANNED = { least: 1500, most: 30_000 };
/** How often, on average, a complete scan covers each spot. */
const COVERINGS = 5;
const SMALL_DETECTOR = 10;
const WIDE_ENOUGH_FOR_WHOLE_NUMBERS = 24;
const PHRASES_EXPLORED = 8;

export async function studyFirstMoves(talk: Talk, told: Told, board: Board): Promise<Scan> {
  const replies: Reply[] = [];
  const sample = { talk, board, replies };
  const play = async (points: readonly Point[]): Promise<void> => {
    const answered = await talk.firsts(points);
    replies.push(...answered.filter((reply) => !isRefusal(reply, board)));
  };
  await play(spread(board.zone, range(MOVES.first), board.grain));
  const miss = await findMiss(sample);
  for (const reply of replies.filter(({ phrase }) => phrase === miss.phrase)) refuseFalseEnd(reply);

  const area = widthOf(board.zone[0]) * widthOf(board.zone[1]);
  const [width = 0, height = width] = told.detector ?? [Math.min(...told.numbers, SMALL_DETECTOR)];
  const needed = Math.max((COVERINGS * area) / (width * height), SCANNED.least);
  const explored = new Set([miss.phrase]);
  let count = MOVES.first;
  for (; ; count *= 2) {
    // A win, or "very close!", has the hits around it, and the hits have the win in their middle.
    const gaps = perAxis((axis) => (2 * widthOf(board.zone[axis])) / Math.sqrt(count));
    for (const odd of examplesIn(sample).filter(({ phrase }) => !explored.has(phrase))) {
      if (explored.add(odd.phrase).size > PHRASES_EXPLORED) break;
      const around = shared(board.zone, grown(boxAround([odd.point]), gaps));
      await play(spread(around, range(MOVES.nearby), board.grain));
      await play([typable(centreOf(boxOf(odd, sample)), board.grain)]);
    }
    const kinds = [...(await phrasebookOf(sample, miss, false)).values()];
    if (
      kinds.includes('hit') ||
      kinds.includes('mishap') ||
      count >= Math.min(needed, SCANNED.most)
    )
      break;
    await play(
      await oddOnesAmong(spread(board.zone, range(count, count), board.grain), miss, sample),
    );
  }
  const phrasebook = await phrasebookOf(sample, miss, true);
  const again = await talk.play(times(MOVES.repeated, miss.point));
  const unread = again.find(
    (each) =>
      !each.isOver && !phrasebook.has(each.phrase) && answerOf(each, phrasebook).kind !== 'miss',
  );
  if (unread)
    throw new CannotTell('it answers one miss in other words from turn to turn', unread.moment);
  const telling = replies.flatMap(({ phrase, point }, at) =>
    at < MOVES.first || phrase !== miss.phrase ? [point] : [],
  );
  return { phrasebook, miss, replies, isComplete: count >= needed, count, telling };
}

/** Whole numbers where there is room, since even a program that mishandles decimals reads those. */
export function spread(zone: Zone, indexes: readonly number[], grain: Grain): Point[] {
  const isWide = zone.every((span) => widthOf(span) >= WIDE_ENOUGH_FOR_WHOLE_NUMBERS);
  return indexes.map((index) => typable(scattered(zone, index), isWide ? WHOLE_NUMBERS : grain));
}

/** A game has room for several misses, which saves runs. It gives the moves that got a new phrase. */
async function oddOnesAmong(points: Point[], miss: Reply, sample: Sample): Promise<Point[]> {
  const { talk } = sample;
  const known = new Set(examplesIn(sample).map(({ phrase }) => phrase));
  const misses = await talk.play(times(MOVES.inAGame, miss.point));
  const size = Math.max(misses.length - 1, 1);
  const games = range(Math.ceil(points.length / size)).map((game) =>
    points.slice(game * size, (game + 1) * size),
  );
  const odd = await talk.player.each(games, async (moves) =>
    (await talk.play(moves))
      .filter(({ phrase }, turn) => phrase !== misses[turn]?.phrase && !known.has(phrase))
      .map(({ point }) => point),
  );
  return odd.flat().slice(0, MOVES.replayed);
}
