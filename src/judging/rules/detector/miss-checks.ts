// The moves that leave the region alone: an invalid one, and a miss.
import { broken, held, ifKnown, type Outcome, undecided } from '../finding.ts';
import { describeEnd } from '../player.ts';
import { numbersIn, range } from '../reading.ts';
import { type Board, likeness } from './board.ts';
import { countersIn, lifeAfter, missesAfter, whatIsCounted } from './costs.ts';
import type { Kind } from './kinds.ts';
import { afterHit, type Model } from './model.ts';
import type { DetectorStudy } from './study.ts';
import { FAR, type Point, type Reply } from './talk.ts';
import { probesOf } from './trials.ts';
import {
  centreOf,
  pointName,
  pointsBeyond,
  SIDES,
  scattered,
  typable,
  widthOf,
  withValue,
} from './zones.ts';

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
  const counted = attempts ? 'misses' : await whatIsCounted(study);
  if (!counted) return undecided('nothing shows whether a miss uses an attempt');
  if (counted === 'hits')
    return broken(
      'A miss should use one attempt, but any number of them is allowed.',
      (replies.at(-1) as Reply).moment,
    );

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

  // Each side of the region may have a branch of its own.
  const beside = zones ? pointsBeyond(zones.hits, grain) : [];
  const others = await talk.player.each(
    [...range(6, 1).map((index) => scattered(extent, 3 * index)), ...beside],
    (point) => kinds.try([typable(point, grain)]),
  );
  // Beside the hits, other words may be those of a win that does not end the game.
  const isPlainMiss = ({ kind, reply }: { kind: Kind; reply: Reply }): boolean =>
    kind === 'miss' && likeness(reply.shape, usual.shape) >= 0.5;
  for (const { reply } of others.filter(isPlainMiss)) {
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
