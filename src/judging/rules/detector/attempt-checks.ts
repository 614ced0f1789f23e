// How the attempts are used up.
import { broken, CannotTell, held, ifKnown, type Outcome, undecided } from '../finding.ts';
import { describeEnd } from '../player.ts';
import { numbersIn, range } from '../reading.ts';
import { countersIn, lifeAfter, missesAfter, whatIsCounted } from './costs.ts';
import { afterHit, predict } from './model.ts';
import type { DetectorStudy } from './study.ts';
import type { Point, Reply } from './talk.ts';
import { cutsOf } from './trials.ts';
import { pointName, widthOf } from './zones.ts';

const LONGEST_GAME = 1200;

/** Partial hits from as many sides as are known. */
async function hitsOf(study: DetectorStudy): Promise<Reply[]> {
  const kinds = await study.kinds();
  await study.zones();
  const fit = await ifKnown(study.fitted());
  const cuts = fit
    ? cutsOf(fit.model, kinds).filter(
        (cut) => predict(afterHit(fit.model, cut), kinds.board.usual.point, 0) === 'miss',
      )
    : [];
  const tried = await kinds.board.talk.player.each(
    [...cuts, ...(kinds.hit ? [kinds.hit.point] : [])],
    (point) => kinds.try([point]),
  );
  const hits = tried.filter(({ kind }) => kind === 'hit').map(({ reply }) => reply);
  if (hits.length === 0) throw new CannotTell('no partial hit was found');
  return hits;
}

export async function partialCosts(study: DetectorStudy): Promise<Outcome> {
  const [board, hits] = [await study.board(), await hitsOf(study)];
  const { attempts, talk, usual } = board;
  if (!attempts) {
    const [afterMiss, afterHit] = [
      await talk.last([usual.point, usual.point]),
      await talk.last([hits[0]?.point as Point, usual.point]),
    ];
    return afterMiss?.text === afterHit?.text && afterHit?.text !== usual.text
      ? held(afterHit?.moment)
      : undecided('the attempts must run out first');
  }
  for (const { point } of hits) {
    const { left, last } = await lifeAfter(board, [point]);
    if (left === Infinity) return undecided('the attempts must run out first');
    if (left !== attempts - 1)
      return broken(
        `The game allows ${attempts} misses, and ${left} after the partial hit at ${pointName(point)}: it should use one attempt.`,
        last.moment,
      );
  }
  return held(hits[0]?.moment);
}

/** The numbers of the opening that are one off the attempts, and are known to be no size. */
async function toldNear(attempts: number, study: DetectorStudy): Promise<number[]> {
  const [{ all, pairs }, fit] = [await study.told(), await ifKnown(study.fitted())];
  if (!fit) return [];
  const { detector, region, board } = fit.model;
  const sizes = [
    ...detector,
    ...pairs.flat(),
    ...[...region, ...board].map((span) => Math.round(widthOf(span))),
  ];
  const others = all.filter((number) => !sizes.includes(number));
  return others.includes(attempts)
    ? []
    : others.filter((number) => Math.abs(number - attempts) === 1 && number > 2);
}

export async function attemptsEnd(study: DetectorStudy): Promise<Outcome> {
  const board = await study.board();
  const { talk, usual, attempts } = board;
  const told = (await study.told()).all;
  const replies = await missesAfter(board, []);
  const counters = countersIn(replies);
  const down = counters
    .filter(({ step }) => step < 0)
    .map(({ first, step }) => 1 + Math.ceil(first / -step));
  const last = replies.at(-1) as Reply;
  if (last.mishap)
    return broken(
      `When the attempts run out, the program ${describeEnd(last.mishap)}.`,
      last.moment,
    );

  if (!attempts) {
    const promised = Math.min(...down);
    const long = await talk.play(
      range(Math.min(LONGEST_GAME, promised + 2)).map(() => usual.point),
    );
    if (long.at(-1)?.isOver) return held(long.at(-1)?.moment);
    if (
      (await whatIsCounted(study)) === 'hits' ||
      (counters.length === 0 && !(await ifKnown(study.zones())))
    )
      return undecided('a miss must use an attempt first');
    return broken(
      `The game still goes on after ${long.length} misses: end it when the attempts run out.`,
      (long.at(-1) as Reply).moment,
    );
  }

  // The count that is shown may be the one before the move, so a number in the opening has the last word.
  const isOff = (promised: number): boolean =>
    promised !== attempts &&
    Math.abs(promised - attempts) <= 2 &&
    (promised < attempts || told.includes(promised) || !told.includes(attempts));
  const limits = counters.some(({ step }) => step === 1)
    ? numbersIn(usual.text).filter(
        (number, index) =>
          number === numbersIn(replies[1]?.text ?? '')[index] &&
          (told.includes(number) || new RegExp(`\\b[12] ?/ ?${number}\\b`).test(usual.text)),
      )
    : [];
  const unexplained = await toldNear(attempts, study);
  const promises = down.length > 0 ? down : limits.length > 0 ? limits : unexplained;
  const [promised] = promises.includes(attempts) ? [] : promises.filter(isOff);
  if (promised)
    return broken(
      `The program tells of ${promised} attempts, but the game ends after ${attempts} misses.`,
      last.moment,
    );

  const [hit] = (await ifKnown(hitsOf(study))) ?? [];
  if (hit && attempts > 1 && (await lifeAfter(board, [hit.point])).left === attempts - 1) {
    const final = await talk.last([...range(attempts - 1).map(() => usual.point), hit.point]);
    if (final && !final.isOver)
      return broken(
        'A partial hit uses the last attempt here, but the game goes on.',
        final.moment,
      );
  }
  return held(last.moment);
}
