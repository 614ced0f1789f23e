// Which first moves hit, and which win.
import { CannotTell, OutOfReach } from '../../../judging/rules/facts.ts';
import { describeEnd } from '../../../judging/rules/play.ts';
import { range } from '../../../judging/rules/reading.ts';
import { Asker } from '../asker.ts';
import { type Bound, type Grain, placeOf, typable, WHOLE_NUMBERS } from '../bounds.ts';
import {
  boxAround,
  centreOf,
  contains,
  grown,
  moveName,
  type Point,
  perAxis,
  shared,
  widthOf,
  type Zone,
} from '../geometry.ts';
import { suggests } from '../hints.ts';
import { type Answer, answerOf, touches } from '../kinds.ts';
import type { Reply, Talk } from '../talk.ts';
import type { Board } from './board.ts';
import { type Scan, spread } from './scan.ts';

export interface Target {
  /** Of the moves that hit or win, and of those that win. */
  readonly touch: readonly Bound[];
  readonly win: readonly Bound[];
  readonly answers: readonly Answer[];
}

const MOVES_AROUND = { usual: 96, ifItHangs: 16 };

export async function studyTarget(talk: Talk, board: Board, scan: Scan): Promise<Target> {
  const asker = new Asker(talk, scan.phrasebook, board.grain);
  const answers = scan.replies
    .filter(({ point }) => !board.jam || point.every(Number.isInteger))
    .map((reply) => answerOf(reply, scan.phrasebook));
  if (!answers.some(touches)) throw noHitIn(scan);

  const limits = board.zone;
  const touch = await findTouchBounds(asker, board, answers);

  // The cover is in the middle of the hits or, where an edge cuts them short, at that edge.
  const box = zoneOf(touch, board.grain);
  const middle = centreOf(box);
  const [xs, ys] = perAxis((axis) => [middle[axis], box[axis].low, box[axis].high]);
  const spots = xs.flatMap((x) =>
    ys.map((y): Point => (board.jam ? typable([x, y], board.grain) : [x, y])),
  );
  answers.push(...(await asker.each([], [...spots, typable(middle, WHOLE_NUMBERS)])));
  const win = await asker.boundsOf([], answers.filter(isWin), isWin, { limits });
  return { touch, win, answers };
}

/** It adds what it tries to the `answers`. */
async function findTouchBounds(asker: Asker, board: Board, answers: Answer[]): Promise<Bound[]> {
  const limits = board.zone;
  const search = (guess?: Zone): Promise<Bound[]> => {
    const isNoticed = winsStray(answers)
      ? (each: Answer): boolean => touches(each) && !isWin(each)
      : touches;
    return asker.boundsOf([], answers.filter(isNoticed), isNoticed, { limits, guess });
  };
  const first = await search();
  answers.push(...first.map(({ inside }) => asker.answerOf(inside)).filter(isWin));
  const rough = zoneOf(winsStray(answers) ? await search() : first, board.grain);

  // Where some overlaps are missed, the first search may have stopped at a gap.
  const around = shared(
    limits,
    grown(
      rough,
      perAxis((axis) => widthOf(rough[axis]) / 2),
    ),
  );
  const hangs = answers.some(({ mishap }) => mishap === 'hang');
  answers.push(
    ...(await asker.each(
      [],
      spread(around, range(MOVES_AROUND[hangs ? 'ifItHangs' : 'usual']), board),
    )),
  );
  return search(rough);
}

const isWin = ({ kind }: Answer): boolean => kind === 'win';

/** Wins far from every hit say nothing of where the region is. */
function winsStray(answers: readonly Answer[]): boolean {
  const hits = answers.filter(({ kind }) => kind === 'hit').map(({ point }) => point);
  const box = boxAround(hits);
  const near = grown(
    box,
    perAxis((axis) => widthOf(box[axis])),
  );
  return hits.length > 3 && answers.some((each) => isWin(each) && !contains(near, each.point));
}

export function zoneOf(bounds: readonly Bound[], grain: Grain): Zone {
  const corners = [0, 1].map(
    (end): Point => perAxis((axis) => placeOf(bounds[2 * axis + end] as Bound, grain)),
  );
  return boxAround(corners);
}

function noHitIn({ miss, replies, isComplete, count }: Scan): Error {
  const move = moveName(miss.point);
  if (miss.mishap)
    return new OutOfReach(
      `The program ${describeEnd(miss.mishap)} after the move ${move}.`,
      miss.moment,
    );
  const ownNumbers = ({ numbers, point }: Reply): string =>
    `${numbers.filter((number) => point.every((value) => Math.abs(number - value) >= 1))}`;
  const isUniform = new Set(replies.map(ownNumbers)).size < replies.length / 4;
  const isBlank = miss.text.trim() === '';
  if (!isComplete || !(isUniform || suggests('miss', miss.text) || miss.isOver || isBlank))
    return new CannotTell('no move was found that hits', miss.moment);
  return new OutOfReach(
    `Nothing is ever hit: the move ${move} is answered like each of ${count} others all over the board.`,
    miss.moment,
  );
}

/** The region's new size differs from hit to hit, and the detector's does not. */
export function toldAtEachHit({ answers }: Target): number[] {
  const hits = answers.filter(({ kind }) => kind === 'hit');
  return (
    hits[0]?.numbers.filter((number) => hits.every(({ numbers }) => numbers.includes(number))) ?? []
  );
}
