// Plays against the fitted model, and keeps the moves that do something else.
import { range } from '../reading.ts';
import type { Kind, Kinds } from './kinds.ts';
import { afterHit, hitZone, type Model, predict, validZone, winZone } from './model.ts';
import type { Point, Reply } from './talk.ts';
import {
  AXES,
  around,
  centreOf,
  clamped,
  grown,
  middleOf,
  perAxis,
  SIDES,
  type Span,
  scattered,
  typable,
  widthOf,
  withValue,
} from './zones.ts';

export interface Trial {
  /** The partial hits before it. */
  readonly cuts: readonly Point[];
  /** The game as it then stood. */
  readonly model: Model;
  readonly due: Kind;
  readonly kind: Kind;
  readonly reply: Reply;
}

const RANDOM_GAMES = 24;
const DEEPEST = 4;

/** Partial hits from eight directions, each leaving less than half of the region. */
export function cutsOf(model: Model, kinds: Kinds): Point[] {
  const { grain } = kinds.board;
  const { region, detector } = model;
  const ways = [
    [-1, -1],
    [1, 1],
    [-1, 1],
    [1, -1],
    [-1, 0],
    [1, 0],
    [0, -1],
    [0, 1],
  ] as const;
  const room = perAxis((axis) => grown(validZone(model)[axis], -1.5 * grain.margin));
  const points = ways.map((way) =>
    typable(
      perAxis((axis) =>
        clamped(
          middleOf(region[axis]) + way[axis] * (detector[axis] / 2 + 0.13 * widthOf(region[axis])),
          room[axis],
        ),
      ),
      grain,
    ),
  );
  return [...new Map(points.map((point) => [`${point}`, point])).values()].filter(
    (point) => predict(model, point, grain.margin) === 'hit',
  );
}

/** A region that is larger than the detector can be won only once a hit has left a small corner of it. */
function cornerCutsOf(model: Model, kinds: Kinds): Point[] {
  const { region, detector } = model;
  if (AXES.every((axis) => widthOf(region[axis]) <= detector[axis])) return [];
  const cutAt = (end: keyof Span, sign: number): Point =>
    perAxis((axis) => region[axis][end] + 0.3 * sign * detector[axis]);
  return [cutAt('low', -1), cutAt('high', 1)].map((point) => typable(point, kinds.board.grain));
}

/** Just inside and just outside each side of each zone, and a lattice over all the hits. */
export function probesOf(model: Model, margin: number, latticeSide: number): Point[] {
  const [hits, wins, valid] = [hitZone(model), winZone(model), validZone(model)];
  const centre = perAxis((axis) =>
    clamped(centreOf(model.region)[axis], grown(valid[axis], -1.5 * margin)),
  );
  const sides = [hits, wins].flatMap((zone) =>
    SIDES.flatMap(({ axis, end }) =>
      [-1.5, 1.5].map((offset) => withValue(centre, axis, zone[axis][end] + offset * margin)),
    ),
  );
  const shares = range(latticeSide).map((index) => -0.08 + (1.16 * index) / (latticeSide - 1));
  const lattice = shares.flatMap((across) =>
    shares.map((up) =>
      perAxis((axis) => hits[axis].low + (axis ? up : across) * widthOf(hits[axis])),
    ),
  );
  return [centre, ...sides, ...lattice];
}

export async function tryAfter(
  kinds: Kinds,
  start: Model,
  cuts: readonly Point[],
  points: readonly Point[],
): Promise<Trial[]> {
  const { talk, grain } = kinds.board;
  const model = cuts.reduce(afterHit, start);
  // Whole-number halving loses up to half a unit each time.
  const margin = grain.margin + (grain.isWhole ? cuts.length / 2 : 0);
  const planned = points
    .map((point) => typable(point, grain))
    .flatMap((point) => {
      const due = predict(model, point, margin);
      return due && due !== 'invalid' ? [{ point, due }] : [];
    });
  return talk.player.each(planned, async ({ point, due }) => ({
    cuts,
    model,
    due,
    ...(await kinds.try([...cuts, point])),
  }));
}

/** First moves, second moves after each cut, and then games of hit after hit. */
export async function tryModel(kinds: Kinds, model: Model): Promise<Trial[]> {
  const { grain, attempts = DEEPEST + 2, talk } = kinds.board;
  const trials = await tryAfter(kinds, model, [], probesOf(model, grain.margin, 9));
  if (attempts < 3) return trials;

  // These leave more of the region than the halved detector can cover.
  const nearlyWins = perAxis((axis) =>
    around(
      winZone(model)[axis].low - widthOf(model.region[axis]) / 8,
      widthOf(model.region[axis]) / 8,
    ),
  );
  const cuts = [
    ...cutsOf(model, kinds),
    ...cornerCutsOf(model, kinds),
    ...range(2, 1).map((index) => typable(scattered(nearlyWins, index), grain)),
  ];
  for (const [index, cut] of cuts.entries()) {
    const [first] = await tryAfter(kinds, model, [], [cut]);
    if (first?.due !== 'hit' || first.kind !== 'hit') continue;
    trials.push(
      ...(await tryAfter(
        kinds,
        model,
        [cut],
        probesOf(afterHit(model, cut), 1.5 * grain.margin, index < 2 || index > 7 ? 6 : 0),
      )),
    );
  }

  // Hits in the middle, until the detector lies inside the region.
  for (
    let done = cuts.slice(-1);
    done.length > 0 && done.length < Math.min(DEEPEST, attempts - 2);
  ) {
    const [next] = await tryAfter(kinds, model, done, [
      centreOf(done.reduce(afterHit, model).region),
    ]);
    if (next?.due !== 'hit' || next.kind !== 'hit') break;
    done = [...done, next.reply.point];
    trials.push(
      ...(await tryAfter(
        kinds,
        model,
        done,
        probesOf(done.reduce(afterHit, model), 1.5 * grain.margin, 0),
      )),
    );
  }

  const games = await talk.player.each(range(RANDOM_GAMES), async (game) => {
    const made: Trial[] = [];
    for (
      let [now, done, index] = [model, [] as Point[], 100 * game];
      done.length < Math.min(DEEPEST, attempts - 2) && index < 100 * game + 12;
      index++
    ) {
      const [trial] = await tryAfter(kinds, model, done, [scattered(hitZone(now), 7 * index + 1)]);
      if (trial) made.push(trial);
      if (trial && trial.kind !== trial.due) break;
      if (trial?.due === 'hit')
        [now, done] = [afterHit(now, trial.reply.point), [...done, trial.reply.point]];
      if (AXES.some((axis) => widthOf(now.region[axis]) < 3 * grain.margin)) break;
    }
    return made;
  });
  return [...trials, ...games.flat()];
}
