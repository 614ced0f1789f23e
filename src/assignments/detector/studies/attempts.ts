// What each kind of move costs, and when the game is lost.

import { OutOfReach } from '../../../judging/rules/facts.ts';
import { describeEnd } from '../../../judging/rules/play.ts';
import { range } from '../../../judging/rules/reading.ts';
import type { Asker } from '../asker.ts';
import { moveName, type Point } from '../geometry.ts';
import { ATTEMPTS } from '../hints.ts';
import type { Answer } from '../kinds.ts';
import type { Reply } from '../talk.ts';
import type { Told } from './told.ts';

/** A number in the reply to a miss that moves by the same step each time. */
export interface Counter {
  /** Among the reply's numbers. */
  readonly place: number;
  readonly step: number;
}

/** A game of misses alone. */
export interface Attempts {
  readonly misses: readonly Answer[];
  /** How many it takes to lose. It is infinite if the game goes on. */
  readonly count: number;
  readonly counter: Counter | undefined;
}

/** How many attempts a move used, where that shows. */
export interface Cost {
  readonly answer: Answer;
  readonly attempts: number | undefined;
  /** The end of the game that shows it. */
  readonly proof: Reply;
}

const MISSES = { usual: 120, most: 1100 };

export async function studyAttempts(asker: Asker, miss: Point, told: Told): Promise<Attempts> {
  let misses = await asker.game(range(MISSES.usual).map(() => miss));
  const [first] = misses as [Answer];
  if (first.isOver)
    throw new OutOfReach(
      `After one move, ${moveName(miss)}, the program ${describeEnd(first.mishap)}: go on until a win, or until no attempt is left.`,
      first.moment,
    );
  if (!misses.at(-1)?.isOver && first.numbers.some((number) => number >= MISSES.usual - 1))
    misses = await asker.game(range(MISSES.most).map(() => miss));
  const count = misses.at(-1)?.isOver ? misses.length : Infinity;
  const counter = counterIn(misses.filter(({ isOver }) => !isOver).slice(0, 3));
  // With just as many misses as were told, a number that moves faster is a score or a battery.
  const isOtherNumber = count === told.attempts && Math.abs(counter?.step ?? 1) > 1;
  return { misses, count, counter: isOtherNumber ? undefined : counter };
}

/** One that counts up may just number the moves. */
function counterIn(misses: readonly Answer[]): Counter | undefined {
  const [first, second] = misses;
  const counters = (first?.numbers ?? []).flatMap((start, place) => {
    const step = (second?.numbers[place] ?? start) - start;
    const isSteady = misses.every(({ numbers }, turn) => numbers[place] === start + turn * step);
    return isSteady && step !== 0 && Number.isInteger(step) ? { place, step } : [];
  });
  return (
    counters.find(({ step }) => step === -1) ??
    counters.find(({ step }) => step < 0) ??
    (ATTEMPTS.test(first?.text ?? '') ? counters[0] : undefined)
  );
}

/** By the misses that are left after it or, if those prove nothing, by the counter. */
export async function costOf(
  move: Point,
  asker: Asker,
  { misses, count, counter }: Attempts,
): Promise<Cost> {
  const [miss] = misses as [Answer];
  const left = Number.isFinite(count) ? count + 2 : 1;
  const game = await asker.game([move, ...range(left).map(() => miss.point)]);
  const [answer, next] = game as [Answer, Answer?];
  const last = game.at(-1) as Answer;
  if (Number.isFinite(count) && Math.abs(counter?.step ?? 1) === 1) {
    // After a hit that moves the region, the old miss may be none.
    const isClean = last.isOver && game.slice(1, -1).every(({ kind }) => kind === 'miss');
    if (isClean || !counter)
      return { answer, attempts: isClean ? count + 1 - game.length : undefined, proof: last };
  }
  if (!counter || next?.kind !== 'miss' || next.numbers.length !== miss.numbers.length) {
    const countsAlike =
      counter &&
      answer.kind === 'hit' &&
      answer.numbers.includes(miss.numbers[counter.place] ?? Number.NaN);
    return { answer, attempts: countsAlike ? 1 : undefined, proof: answer };
  }
  const change = (next.numbers[counter.place] ?? 0) - (miss.numbers[counter.place] ?? 0);
  return { answer, attempts: change * Math.sign(counter.step) + 0, proof: next };
}

/** The games whose last attempt is no miss. Each gives the reply to that attempt. */
export interface LastAttempts {
  readonly hit?: Answer;
  readonly win?: Answer;
  readonly invalid?: Answer;
}

export async function studyLastAttempts(
  asker: Asker,
  { misses, count, counter }: Attempts,
  moves: Partial<Record<keyof LastAttempts, Point>>,
): Promise<LastAttempts> {
  if (!Number.isFinite(count) || Math.abs(counter?.step ?? 1) !== 1) return {};
  const earlier = misses.slice(1).map(({ point }) => point);
  const answers = await asker.player.each(Object.entries(moves), async ([kind, move]) => [
    kind,
    (await asker.each(earlier, move ? [move] : []))[0],
  ]);
  return Object.fromEntries(answers);
}
