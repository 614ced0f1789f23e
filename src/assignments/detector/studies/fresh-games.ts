// Games that the model has not seen, aimed at where it could be wrong: every way to cut the region, and each bound after it.
import type { Rand } from '../../../games/kit/random.ts';
import type { Asker } from '../asker.ts';
import { typable, WHOLE_NUMBERS } from '../bounds.ts';
import {
  centreOf,
  clamped,
  type Pair,
  type Point,
  pairsOf,
  perAxis,
  SIDES,
  scattered,
  sizeOf,
  withValue,
  type Zone,
} from '../geometry.ts';
import { type Model, stateAfter, zonesOf } from '../model.ts';

/** Where a hit is aimed on each axis: at the region's low end, its high end, or its middle. */
const AIMS = pairsOf([-1, 1, 0], [-1, 1, 0]);
/** The share of the region that a cut keeps. The halved detector can cover only a small rest. */
const SMALL = { low: 0.15, high: 0.4 };
const LARGE = { low: 0.75, high: 0.95 };
const SHAPES = pairsOf([SMALL, LARGE], [SMALL, LARGE]);
/** After more, a detector is too small for whole numbers to show its size. */
const MOST_HITS = { decimal: 5, whole: 2 };

export interface Trier {
  readonly asker: Asker;
  readonly model: Model;
  readonly rand: Rand;
  /** A move that misses in every game. */
  readonly miss: Point;
}

/** Two rounds try every shape. The answers go to the asker's positions. */
export async function playFreshGames(trier: Trier, round: number): Promise<void> {
  const { asker, model, rand, miss } = trier;
  /** Probes the game after each cut that turns out a partial hit, and gives those games. */
  const cut = async (hits: readonly Point[], shape: Zone, aims: Pair[]): Promise<Point[][]> => {
    const games: Point[][] = [];
    const moves = aims.map((aim) => cutOf(aim, shape, hits, trier));
    for (const { kind, isOver, point } of await asker.each(hits, moves)) {
      const game = [...hits, point];
      // The last attempt has words of its own.
      if (kind !== 'hit' || isOver || (await asker.game([...game, miss])).at(-1)?.isOver) continue;
      await probe(game, trier);
      games.push(game);
    }
    return games;
  };

  await probe([], trier);
  for (const shape of SHAPES.filter(([x, y]) => (x === y) === (round % 2 === 1))) {
    // Only where much is left can the next detector lie inside the region, or across it.
    const extentOf = (hits: readonly Point[]): number => {
      const [width, height] = sizeOf(stateAfter(hits, model).region);
      return (shape[0] === LARGE ? width : -width) + (shape[1] === LARGE ? height : -height);
    };
    let [hits] = (await cut([], shape, AIMS)).sort((one, other) => extentOf(other) - extentOf(one));
    while (hits && hits.length < MOST_HITS[asker.grain.step < 1 ? 'decimal' : 'whole']) {
      const aims = hits.length === 1 ? AIMS : [AIMS[rand() % AIMS.length] as Pair];
      const games = await cut(hits, [LARGE, LARGE], aims);
      hits = games[rand() % games.length];
    }
  }
}

function cutOf(aim: Pair, shape: Zone, hits: readonly Point[], { model, rand }: Trier): Point {
  const state = stateAfter(hits, model);
  const { fit, overlap } = zonesOf(state, model);
  const shares = scattered(shape, rand() % 1000);
  const most = perAxis((axis) => Math.min(state.size[axis], sizeOf(state.region)[axis]));
  const away = perAxis((axis) => sizeOf(overlap)[axis] / 2 - shares[axis] * most[axis]);
  const aimed = perAxis((axis) => centreOf(overlap)[axis] + aim[axis] * away[axis]);
  const move = clamped(aimed, fit);
  // Whole numbers make plainer evidence, where there is room for them.
  return rand() % 4 > 0 && Math.min(...most) >= 6 ? typable(move, WHOLE_NUMBERS) : move;
}

/** Just inside and just outside each bound that the model predicts. */
export async function probe(hits: readonly Point[], { asker, model, rand }: Trier): Promise<void> {
  const state = stateAfter(hits, model);
  const { fit, overlap, cover } = zonesOf(state, model);
  const distance = Math.max(model.grain.slack + model.grain.step / 2, Math.min(...state.size) / 50);
  const across = (zone: Zone, through: Point, sides = SIDES): Point[] =>
    sides.flatMap(({ axis, end }) =>
      [-distance, distance].map((by) => withValue(through, axis, zone[axis][end] + by)),
    );
  const middle = clamped(centreOf(overlap), fit);
  const edges = SIDES.filter(() => hits.length === 0 || rand() % 6 === 0);
  await asker.each(hits, [
    middle,
    clamped(scattered(overlap, rand() % 1000), fit),
    ...across(fit, scattered(fit, rand() % 1000), edges),
    ...across(overlap, middle),
    ...(Math.min(...sizeOf(cover)) >= 0 && hits.length < 2 ? across(cover, middle) : []),
  ]);
}
