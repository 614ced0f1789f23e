// What each kind of move costs, and when the game is lost.

import { ifKnown, OutOfReach } from '../../../judging/rules/facts.ts';
import { describeEnd } from '../../../judging/rules/play.ts';
import { times } from '../../../judging/rules/reading.ts';
import type { Asker } from '../asker.ts';
import { moveName, type Point } from '../geometry.ts';
import { ATTEMPTS } from '../hints.ts';
import type { Answer, Kind } from '../kinds.ts';
import { endedEarly } from '../talk.ts';
import type { DetectorFacts } from './index.ts';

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
  /** How many moves came before it. */
  readonly earlier: number;
  /** The end of the game that shows it. */
  readonly proof: Answer;
}

const MISSES = { usual: 120, most: 1100 };

export async function studyAttempts({ asker, miss, told }: DetectorFacts): Promise<Attempts> {
  let misses = await asker.game(times(MISSES.usual, miss));
  const [first] = misses as [Answer];
  if (first.isOver)
    throw new OutOfReach(
      `After one move, ${moveName(miss)}, the program ${describeEnd(first.mishap)}: go on until a win, or until no attempt is left.`,
      first.moment,
    );
  if (!misses.at(-1)?.isOver && first.numbers.some((number) => number >= MISSES.usual - 1))
    misses = await asker.game(times(MISSES.most, miss));
  const count = misses.at(-1)?.isOver ? misses.length : Infinity;
  const counter = counterIn(misses.filter(({ isOver }) => !isOver).slice(0, 3));
  // A number that moves faster is a score or a battery, unless it is twice as fast and so belies what was told.
  const step = Math.abs(counter?.step ?? 1);
  const isOtherNumber =
    Number.isFinite(count) && (step > 2 || (step > 1 && count === told.attempts));
  return { misses, count, counter: isOtherNumber ? undefined : counter };
}

/** Whether misses end the game, and no counter says that they cost more than one. */
export const hasPlainCount = ({ count, counter }: Attempts): boolean =>
  Number.isFinite(count) && Math.abs(counter?.step ?? 1) === 1;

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

/** Of the last move, if each before it used one. By the misses that are left or, if those prove nothing, by the counter. */
export async function costOf(
  moves: readonly Point[],
  asker: Asker,
  attempts: Attempts,
): Promise<Cost> {
  const { misses, count, counter } = attempts;
  const [miss] = misses as [Answer];
  const earlier = moves.length - 1;
  const left = Number.isFinite(count) ? count + 2 : 1;
  const game = (await asker.game([...moves, ...times(left, miss.point)])).slice(earlier);
  const [answer, next] = game;
  if (!answer) throw endedEarly();
  const last = game.at(-1) as Answer;
  if (hasPlainCount(attempts)) {
    // After a hit that moves the region, the old miss may be none.
    const isLost = last.isOver && (last.kind !== 'win' || misses.at(-1)?.kind === 'win');
    const isClean = isLost && game.slice(1, -1).every(({ kind }) => kind === 'miss');
    const used = isClean ? count + 1 - earlier - game.length : undefined;
    if (isClean || !counter) return { answer, attempts: used, earlier, proof: last };
  }
  const told = (counter && miss.numbers[counter.place]) ?? Number.NaN;
  if (!counter || next?.kind !== 'miss' || next.numbers.length !== miss.numbers.length) {
    const countsAlike = answer.kind === 'hit' && answer.numbers.includes(told);
    return { answer, attempts: countsAlike ? 1 : undefined, earlier, proof: answer };
  }
  const change = (next.numbers[counter.place] ?? 0) - told;
  return { answer, attempts: change * Math.sign(counter.step) - earlier, earlier, proof: next };
}

/** Copied branches may each forget the attempt, so hits that lie in every way are tried. */
export function costsOfHits({ asker, hit, attempts }: DetectorFacts): Promise<Cost[]> {
  const games = asker.positions.filter(({ hits }) => hits.length === 1 || hits.length === 2);
  return asker.player.each([[hit.point], ...games.map(({ hits }) => hits)], (moves) =>
    costOf(moves, asker, attempts),
  );
}

/** The games that use up their attempts otherwise than by misses. */
export interface Endings {
  /** The reply to the last attempt, for each kind of move. */
  readonly last: Partial<Record<Kind, Answer>>;
  /** Invalid moves and then some misses, where those use attempts. */
  readonly byRefusals: readonly Answer[];
}

export async function studyEndings(facts: DetectorFacts): Promise<Endings> {
  const { asker, first, miss, attempts } = facts;
  const { count } = attempts;
  const endings: Endings = { last: {}, byRefusals: [] };
  if (!Number.isFinite(count)) return endings;
  const { answer: refusal, cost } = ifKnown(() => facts.refusals.at(-1)) ?? {};
  const others = ['hit', 'win'].map((kind) => first.answers.find((each) => each.kind === kind));
  for (const move of hasPlainCount(attempts) ? [...others, refusal] : [])
    if (move)
      endings.last[move.kind] = (await asker.game([...times(count - 1, miss), move.point]))[
        count - 1
      ];
  if (!refusal || cost?.attempts !== 1 || cost.earlier > 0) return endings;
  return {
    ...endings,
    byRefusals: await asker.game([...times(count + 1, refusal.point), ...times(3, miss)]),
  };
}
