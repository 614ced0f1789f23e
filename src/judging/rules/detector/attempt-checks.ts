// What each kind of move costs. A cost is counted in the misses that are still allowed after it.
import { broken, CannotTell, held, ifKnown, type Outcome, undecided } from '../finding.ts';
import { describeEnd } from '../player.ts';
import { numbersIn, range } from '../reading.ts';
import type { Board } from './board.ts';
import type { Kind } from './kinds.ts';
import { afterHit, type Model, predict } from './model.ts';
import type { DetectorStudy } from './study.ts';
import { FAR, type Point, type Reply } from './talk.ts';
import { cutsOf, probesOf } from './trials.ts';
import { centreOf, pointName, SIDES, scattered, typable, widthOf, withValue } from './zones.ts';

const LONGEST_GAME = 1200;

/** A number in the replies to misses, and by how much each miss changes it. */
interface Counter {
  readonly first: number;
  readonly step: number;
}

function missesAfter(
  { talk, usual, attempts = 30 }: Board,
  moves: readonly Point[],
): Promise<Reply[]> {
  return talk.play([...moves, ...range(attempts + 5).map(() => usual.point)]);
}

/** How many misses end the game after these moves. */
async function lifeAfter(
  board: Board,
  moves: readonly Point[],
): Promise<{ left: number; last: Reply }> {
  const replies = await missesAfter(board, moves);
  const last = replies.at(-1) as Reply;
  return { left: last.isOver ? replies.length - moves.length : Infinity, last };
}

function countersIn(replies: readonly Reply[]): Counter[] {
  const [one = [], two = [], three] = replies
    .filter(({ isOver }) => !isOver)
    .slice(0, 3)
    .map(({ text }) => numbersIn(text));
  return one.flatMap((first, index) => {
    const step = (two[index] ?? first) - first;
    const isSteady = three?.length !== one.length || three[index] === first + 2 * step;
    return two.length === one.length &&
      Number.isInteger(first) &&
      Number.isInteger(step) &&
      step !== 0 &&
      isSteady
      ? [{ first, step }]
      : [];
  });
}

/** Whether some moves leave the game as it was: the same probes do the same with and without them. */
async function changeAfter(
  study: DetectorStudy,
  moves: readonly Point[],
  overlooked?: Kind,
): Promise<Reply | undefined> {
  const kinds = await study.kinds();
  const { grain, talk, valid, usual, attempts = 9 } = kinds.board;
  const fit = await ifKnown(study.fitted());
  const cut = attempts > moves.length + 2 ? (await ifKnown(study.halving()))?.cut.point : undefined;
  const edges = SIDES.map(({ axis, end, sign }) =>
    withValue(usual.point, axis, valid[axis][end] + sign * 2 * grain.margin),
  );
  const probes = (model: Model | undefined): Point[] =>
    [...(model ? probesOf(model, 2 * grain.margin, 0) : []), ...edges].map((point) =>
      typable(point, grain),
    );
  const tries = [
    ...probes(fit?.model).map((point) => ({ before: [] as Point[], point })),
    ...(fit && cut
      ? probes(afterHit(fit.model, cut)).map((point) => ({ before: [cut], point }))
      : []),
  ];
  if (attempts < moves.length + 2) return undefined;
  const changed = await talk.player.each(tries, async ({ before, point }) => {
    const [plain, after] = [
      await kinds.try([...before, point]),
      await kinds.try([...before, ...moves, point]),
    ];
    const isTelling = plain.kind !== overlooked && plain.kind !== 'ended' && after.kind !== 'ended';
    return plain.kind !== after.kind && isTelling ? after.reply : undefined;
  });
  return changed.find((reply) => reply !== undefined);
}

export async function invalidIsFree(study: DetectorStudy): Promise<Outcome> {
  const kinds = await study.kinds();
  const { board } = kinds;
  const { valid, usual, grain, attempts, talk } = board;
  const outside = SIDES.filter(({ axis, end }) => Math.abs(valid[axis][end]) < FAR).flatMap(
    ({ axis, end, sign }) =>
      [2 * grain.margin + 1, 5000].map((by) =>
        typable(withValue(usual.point, axis, valid[axis][end] + sign * by), grain),
      ),
  );
  // Far enough out to be invalid for a smaller detector too.
  const first = outside[1];
  if (!first) return undecided('no move is ever refused');
  if (talk.asksAgainAtOnce) return refusedAtOnceIsFree(board);

  const counted = (replies: readonly Reply[]): string => `${numbersIn(replies.at(-1)?.text ?? '')}`;
  for (const point of outside) {
    const { left, last } = await lifeAfter(board, [point]);
    if (last.mishap && left === 0)
      return broken(
        `On the invalid move ${pointName(point)} the program ${describeEnd(last.mishap)}.`,
        last.moment,
      );
    if (left < (attempts ?? 0) || (left > (attempts ?? Infinity) && left < Infinity)) {
      return broken(
        `The game allows ${attempts} misses, but ${left} after the invalid move ${pointName(point)}: it should cost nothing.`,
        last.moment,
      );
    }
  }
  if (
    !attempts &&
    counted(await talk.play([usual.point])) !== counted(await talk.play([first, usual.point]))
  )
    return undecided('the attempts must run out first');
  // A second invalid move that is taken is a fault of the edges.
  const changed = await changeAfter(study, [first], 'invalid');
  if (changed)
    return broken(
      `After the invalid move ${pointName(first)}, the move ${pointName(changed.point)} does something else than without it.`,
      changed.moment,
    );
  return attempts || countersIn(await missesAfter(board, [])).length > 0
    ? held((await talk.last([first]))?.moment)
    : undecided('the attempts must run out first');
}

/** Here a refused number is simply followed by another. */
async function refusedAtOnceIsFree({ talk, usual, attempts }: Board): Promise<Outcome> {
  if (!attempts) return undecided('the attempts must run out first');
  const [x, y] = usual.point.map(String) as [string, string];
  const misses = (count: number): string[] => range(count).flatMap(() => [x, y]);
  const play = await talk.player.play([...talk.opening.entries, `${FAR}`, ...misses(attempts + 2)]);
  const plain = await talk.player.play([...talk.opening.entries, ...misses(attempts + 2)]);
  const [turn, due] = [
    talk.opening.entries.length + 1 + 2 * attempts,
    plain.turns[talk.opening.entries.length + 2 * attempts],
  ];
  return play.turns[turn] === due
    ? held({ play, turn: talk.opening.entries.length + 1 })
    : broken('After a refused number the game does not last as long as without it.', {
        play,
        turn,
      });
}

export async function miss(study: DetectorStudy): Promise<Outcome> {
  const kinds = await study.kinds();
  const { board } = kinds;
  const { usual, attempts, extent, valid, grain, talk } = board;
  const replies = await missesAfter(board, []);
  const counters = countersIn(replies);
  const second = replies[1] ?? usual;
  const told = (await study.told()).all;
  if (
    counters.length > 0 &&
    attempts &&
    counters.every(
      ({ step, first }) =>
        Math.abs(step) > 1 && told.includes(step < 0 ? first - step : attempts * step),
    )
  ) {
    return broken(
      `Each miss changes the attempts by ${Math.abs(counters[0]?.step ?? 0)}: it should use one.`,
      second.moment,
    );
  }
  if (!attempts && counters.length === 0) {
    const hit = kinds.hit ?? (await ifKnown(kinds.findHit()));
    const afterHit = hit && (await talk.last([hit.point, usual.point]));
    if (afterHit && afterHit.text !== usual.text)
      return broken(
        'A miss should use one attempt, but any number of them is allowed.',
        (replies.at(-1) as Reply).moment,
      );
    return undecided('nothing shows whether a miss uses an attempt');
  }

  const zones = await ifKnown(study.zones());
  const stripe =
    zones &&
    SIDES.find(
      ({ axis }) =>
        widthOf(zones.hits[axis]) >= widthOf(extent[axis]) &&
        widthOf(extent[axis]) > 8 * valid[axis].low &&
        valid[axis].low > 0,
    );
  if (zones && stripe) {
    const { reply } = await kinds.try([
      typable(withValue(centreOf(zones.hits), stripe.axis, extent[stripe.axis].low + 1), grain),
    ]);
    return broken(
      `Moves count as hits right across the board, whatever their ${stripe.axis ? 'y' : 'x'}: an overlap needs both x and y, and all else is a miss.`,
      reply.moment,
    );
  }

  const others = await talk.player.each(range(6, 1), (index) =>
    kinds.try([typable(scattered(extent, 3 * index), grain)]),
  );
  for (const { reply } of others.filter(({ kind }) => kind === 'miss')) {
    const { left, last } = await lifeAfter(board, [reply.point]);
    if (attempts && left !== attempts - 1)
      return broken(
        `The miss at ${pointName(reply.point)} leaves ${left} of ${attempts} attempts: it should use one.`,
        last.moment,
      );
  }
  // With no counter to read, a miss that costs two shows by lasting as long as two hits.
  const later = (await ifKnown(study.trials()))?.find(
    ({ cuts, kind }) => cuts.length === 1 && kind === 'hit',
  );
  if (attempts && later) {
    const [one, two] = [
      await lifeAfter(board, later.cuts),
      await lifeAfter(board, [...later.cuts, later.reply.point]),
    ];
    if (one.left === attempts && two.left === attempts - 1) {
      return broken(
        'Two partial hits cost as much as one miss: a miss should use one attempt.',
        two.last.moment,
      );
    }
  }
  const changed = await changeAfter(study, [usual.point]);
  if (changed)
    return broken(
      `After the miss at ${pointName(usual.point)}, the move ${pointName(changed.point)} does something else than without it: a miss changes nothing.`,
      changed.moment,
    );
  return zones ? held(usual.moment) : undecided('a miss could not be told from a hit');
}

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
    const afterHit = await ifKnown(
      hitsOf(study).then(([hit]) => talk.last([hit?.point as Point, usual.point])),
    );
    if (counters.length === 0 && afterHit?.text !== usual.text)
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
          number === numbersIn(replies[1]?.text ?? '')[index] && told.includes(number),
      )
    : [];
  const sizes = new Set([
    ...((await ifKnown(study.detector())) ?? []),
    ...(await study.told()).pairs.flat(),
    ...((await ifKnown(study.fitted()))?.model.region.map((span) => Math.round(widthOf(span))) ??
      []),
  ]);
  const unexplained =
    told.includes(attempts) && !sizes.has(attempts)
      ? []
      : told.filter(
          (number) => Math.abs(number - attempts) === 1 && number > 2 && !sizes.has(number),
        );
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
