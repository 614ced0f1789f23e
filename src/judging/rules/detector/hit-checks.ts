// What a hit does to the region and the detector, and what wins.
import { broken, held, ifKnown, type Outcome, undecided } from '../finding.ts';
import { describeEnd } from '../player.ts';
import { range } from '../reading.ts';
import { sizeName } from './board-checks.ts';
import { touches } from './kinds.ts';
import { afterHit, hitAfterHit, predict } from './model.ts';
import type { DetectorStudy } from './study.ts';
import type { Point } from './talk.ts';
import { cutsOf, type Trial } from './trials.ts';
import {
  AXES,
  boundary,
  centreOf,
  grown,
  numberName,
  perAxis,
  pointName,
  typable,
  widthOf,
  withValue,
} from './zones.ts';

const UNSURE = 'where the region lies could not be made out for certain';

function situation({ model: { region, detector }, reply, cuts }: Trial): string {
  const [x, y] = region.map(({ low, high }) => `${numberName(low)} to ${numberName(high)}`);
  const when =
    cuts.length > 0
      ? `After ${cuts.length === 1 ? 'the hit' : 'these hits'} the region should be`
      : 'The region is';
  return `${when} x ${x}, y ${y}, so the detector of ${sizeName(detector)} at ${pointName(reply.point)}`;
}

function wrongTouches(trials: readonly Trial[]): Trial[] {
  return trials.filter(
    ({ due, kind }) => kind !== 'ended' && kind !== 'invalid' && touches(due) !== touches(kind),
  );
}

/** A win that no mistake in the region explains: on the first move, or where all else fits the region. */
function unearnedWin(trials: readonly Trial[]): Trial | undefined {
  const unearned = trials.find(({ due, kind }) => kind === 'win' && due !== kind);
  const isRegionRight =
    trials.some(({ cuts, kind }) => cuts.length > 0 && kind === 'hit') &&
    wrongTouches(trials).every(({ kind }) => kind === 'win');
  return unearned?.cuts.length === 0 || isRegionRight ? unearned : undefined;
}

/** After a wrong halving, the model holds only as far as the detector's size was measured. */
async function trustedTrials(study: DetectorStudy): Promise<Trial[]> {
  const [all, size, full] = [
    await study.trials(),
    await ifKnown(study.halved()),
    await study.detector(),
  ];
  // The trials then took it for halved, but the edges say otherwise.
  if (!size && (await ifKnown(study.halving()))?.byEdges)
    return all.filter(({ cuts }) => cuts.length === 0);
  const isHalf = !size || AXES.every((axis) => size[axis] === full[axis] / 2);
  const deepest = !isHalf ? 1 : (await ifKnown(wrongLaterHalving(study))) ? 0 : Infinity;
  return all.filter(({ cuts }) => cuts.length <= deepest);
}

export async function shrink(study: DetectorStudy): Promise<Outcome> {
  const { fitted } = study;
  const trusted = await trustedTrials(study);
  const winsTooEasily = unearnedWin(trusted) !== undefined;
  const isTelling = ({ kind }: Trial): boolean => kind !== 'win' || !winsTooEasily;
  const all = trusted.filter(isTelling);
  const crash = all.find(({ due, reply }) => due === 'hit' && reply.mishap);
  if (crash)
    return broken(
      `On a partial hit at ${pointName(crash.reply.point)} the program ${describeEnd(crash.reply.mishap)}.`,
      crash.reply.moment,
    );
  const [wrong] = wrongTouches(all);
  const { isSure, leansOnWins } = await fitted();
  if (wrong && (!isSure || (leansOnWins && winsTooEasily))) return undecided(UNSURE);
  if (wrong) {
    const outcome =
      wrong.due === 'miss'
        ? 'misses it, but the move counts as a hit'
        : 'overlaps it, but the move counts as a miss';
    return broken(`${situation(wrong)} ${outcome}.`, wrong.reply.moment);
  }
  const untrusted = (await study.trials())
    .filter(isTelling)
    .filter(({ cuts }) => cuts.length === 1);
  if (wrongTouches(untrusted).length > 0) return undecided('the rule halve must hold first');
  const [later] = untrusted;
  return later ? held(later.reply.moment) : undecided('no move could be tried after a partial hit');
}

export async function halve(study: DetectorStudy): Promise<Outcome> {
  const [full, size, { cut }, { grain }] = [
    await study.detector(),
    await study.halved(),
    await study.halving(),
    await study.board(),
  ];
  if (AXES.some((axis) => Math.abs(size[axis] - full[axis] / 2) > 2 * grain.margin)) {
    return broken(
      `After a partial hit the detector of ${sizeName(full)} should be ${sizeName([full[0] / 2, full[1] / 2])}, but it plays as ${sizeName(size)}.`,
      cut.moment,
    );
  }
  return (await wrongLaterHalving(study)) ?? held(cut.moment);
}

/** The edges show the detector's size whatever becomes of the region, from each side and hit after hit. */
async function wrongLaterHalving(study: DetectorStudy): Promise<Outcome | undefined> {
  const [kinds, { model }, { byEdges }] = [
    await study.kinds(),
    await study.fitted(),
    await study.halving(),
  ];
  const { grain, usual, attempts = 9 } = kinds.board;
  if (
    !byEdges ||
    AXES.some((axis) => Math.abs(byEdges[axis] - model.detector[axis] / 2) > 2 * grain.margin)
  )
    return undefined;

  const planned = hitAfterHit(model, Math.min(4, attempts - 2), grain);
  const unsure = planned.findIndex(
    (point, index) =>
      predict(planned.slice(0, index).reduce(afterHit, model), point, grain.margin / 2) !== 'hit',
  );
  const chain = planned.slice(0, unsure < 0 ? undefined : unsure);
  const games = [
    ...cutsOf(model, kinds).map((cut) => [cut]),
    ...range(chain.length - 1, 2).map((count) => chain.slice(0, count)),
  ];
  for (const cuts of games) {
    const replies = await kinds.board.talk.play(cuts);
    const made = await Promise.all(replies.map((reply, index) => kinds.kindOf(reply, index === 0)));
    const last = replies[cuts.length - 1];
    if (!last || made.some((kind) => kind !== 'hit')) continue;
    const due = perAxis((axis) => model.detector[axis] / 2 ** cuts.length);
    const isValid = async (point: Point): Promise<boolean> =>
      (await kinds.try([...cuts, point])).kind !== 'invalid';
    const slack = grain.margin + (grain.isWhole ? 1 : 0);
    const isRight = await kinds.board.talk.player.each(
      AXES.flatMap((axis) => [-1, 1].map((sign) => ({ axis, sign }))),
      async ({ axis, sign }) => {
        const point = perAxis((each) =>
          each === axis ? due[axis] / 2 + sign * slack : usual.point[each],
        );
        return (await isValid(typable(point, grain))) === sign > 0;
      },
    );
    if (isRight.every(Boolean)) continue;
    const [x = 0, y = 0] = await kinds.board.talk.player.each(
      AXES,
      async (axis) =>
        2 * (await boundary(isValid, usual.point, axis, -model.detector[axis], grain)),
    );
    return broken(
      `After ${cuts.length === 1 ? 'this partial hit' : `${cuts.length} partial hits`} the detector should be ${sizeName(due)}, but it plays as ${sizeName([x, y])}.`,
      last.moment,
    );
  }
  return undefined;
}

/** Two detectors that do not even meet cannot both cover the region, wherever it lies. */
async function winsFarApart({
  zones,
  detector,
  board,
}: DetectorStudy): Promise<Outcome | undefined> {
  const [{ wins }, size, { talk, grain }] = [await zones(), await detector(), await board()];
  const axis = AXES.find((each) => wins && widthOf(wins[each]) > size[each] + 3 * grain.margin);
  if (!wins || axis === undefined) return undefined;
  const { low, high } = grown(wins[axis], -grain.margin);
  const [one, other] = await talk.player.each([low, high], (end) =>
    talk.last([typable(withValue(centreOf(wins), axis, end), grain)]),
  );
  if (!one || one.shape !== other?.shape) return undefined;
  return broken(
    `The first moves ${pointName(one.point)} and ${pointName(other.point)} both win, but a detector of ${sizeName(size)} cannot cover the whole region from both.`,
    other.moment,
  );
}

export async function win(study: DetectorStudy): Promise<Outcome> {
  const { fitted, kinds } = study;
  const farApart = await winsFarApart(study);
  if (farApart) return farApart;
  const all = await trustedTrials(study);
  const { win: example, board } = await kinds();
  const crash = all.find(({ due, reply }) => due === 'win' && reply.mishap);
  if (crash)
    return broken(`On a win the program ${describeEnd(crash.reply.mishap)}.`, crash.reply.moment);
  // Once the region has gone wrong, only a first move says anything about the win.
  const faults = wrongTouches(all);
  const sound = all.filter(
    ({ cuts, kind }) => touches(kind) && (faults.length === 0 || cuts.length === 0),
  );
  const wrong = sound.find(({ due, kind }) => touches(due) && due !== kind) ?? unearnedWin(all);
  if (wrong && !(await fitted()).isSure) return undecided(UNSURE);
  if (wrong) {
    const outcome =
      wrong.due === 'win'
        ? 'covers all of it, but does not win'
        : 'leaves some of it uncovered, but wins';
    return broken(`${situation(wrong)} ${outcome}.`, wrong.reply.moment);
  }
  const won = sound.find(({ kind }) => kind === 'win');
  const reply = won?.reply ?? example;
  if (!reply) return undecided('no win could be brought about');
  if (!reply.isOver) return broken('The game goes on after the win: end it there.', reply.moment);

  const { attempts, usual, talk } = board;
  if (
    example &&
    attempts &&
    attempts > 1 &&
    (await (await kinds()).try([usual.point, example.point])).kind === 'win'
  ) {
    const misses = range(attempts - 1).map(() => usual.point);
    const last = await talk.last([...misses, example.point]);
    if (last && !(await kinds()).soundsLikeWin(last, 0.3))
      return broken('Covering the region with the last attempt should win too.', last.moment);
  }
  // A region that was fitted to the wins, and that the hits deny, is no proof of the wins.
  return faults.length > 0 && !(await fitted()).isSure ? undecided(UNSURE) : held(reply.moment);
}
