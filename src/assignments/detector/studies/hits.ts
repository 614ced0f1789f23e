// Whether the first moves ever hit, and whether the game goes on after that.
import { CannotTell, OutOfReach } from '../../../judging/rules/facts.ts';
import { describeEnd } from '../../../judging/rules/play.ts';
import { times } from '../../../judging/rules/reading.ts';
import { typable } from '../bounds.ts';
import { AXES, boxAround, centreOf, moveName, type Point, perAxis } from '../geometry.ts';
import { suggests } from '../hints.ts';
import { type Answer, touches } from '../kinds.ts';
import { type Reply, refuseFalseEnd } from '../talk.ts';
import type { DetectorFacts } from './index.ts';
import type { Outline } from './outlines.ts';
import type { Scan } from './scan.ts';

const HITS_FOR_A_LOSS = 30;

export function touchesIn({ first: { answers }, scan }: DetectorFacts): Answer[] {
  const { miss, replies, isComplete, count } = scan;
  if (answers.some(touches)) return answers.filter(touches);
  const move = moveName(miss.point);
  if (miss.mishap)
    throw new OutOfReach(
      `The program ${describeEnd(miss.mishap)} after the move ${move}.`,
      miss.moment,
    );
  const ownNumbers = ({ numbers, point }: Reply): string =>
    `${numbers.filter((number) => point.every((value) => Math.abs(number - value) >= 1))}`;
  const isUniform = new Set(replies.map(ownNumbers)).size < replies.length / 4;
  const isBlank = miss.text.trim() === '';
  if (!isComplete || !(isUniform || suggests('miss', miss.text) || miss.isOver || isBlank))
    throw new CannotTell('no move was found that hits', miss.moment);
  throw new OutOfReach(
    `Nothing is ever hit: the move ${move} is answered like each of ${count} others all over the board.`,
    miss.moment,
  );
}

export function playableHitIn(touching: readonly Answer[]): Answer {
  const playable = touching.find(({ kind, isOver }) => kind === 'hit' && !isOver);
  if (playable) return playable;
  const stop = touching.find(({ kind }) => kind !== 'win');
  if (stop) {
    refuseFalseEnd(stop);
    throw new OutOfReach(
      `At a partial hit, as with the move ${moveName(stop.point)}, the program ${describeEnd(stop.mishap)}.`,
      stop.moment,
    );
  }
  const [win] = touching as [Answer];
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

/** On a corner of the region, a detector of any size hits and never covers. */
export function repeatHit({ asker, fit }: DetectorFacts): Promise<Answer[]> {
  const corner = perAxis((axis) => fit.model.region[axis].high - asker.grain.slack / 2);
  return asker.game(times(HITS_FOR_A_LOSS, typable(corner, asker.grain)));
}

/** The miss that is furthest from the hits, and so the likeliest to stay one. */
export function safestMiss({ answers }: Outline, { miss, replies }: Scan): Point {
  const hits = answers.filter(touches).map(({ point }) => point);
  const middle = hits.length > 0 ? centreOf(boxAround(hits)) : miss.point;
  const distanceOf = ({ point }: Reply): number =>
    Math.min(...AXES.map((axis) => Math.abs(point[axis] - middle[axis])));
  const misses = [miss, ...replies.filter(({ phrase }) => phrase === miss.phrase)];
  return (misses.sort((one, other) => distanceOf(other) - distanceOf(one))[0] as Reply).point;
}
