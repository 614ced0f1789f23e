// Games that the model has not seen, aimed at where it could be wrong: every way to cut the region, and each bound after it.
import type { Rand } from '../../../games/kit/random.ts';
import type { Asker } from '../asker.ts';
import { typable, WHOLE_NUMBERS } from '../bounds.ts';
import {
  centreOf,
  clamped,
  type Pair,
  type Point,
  perAxis,
  SIDES,
  type Side,
  type Span,
  scattered,
  sizeOf,
  widthOf,
  withValue,
  type Zone,
} from '../geometry.ts';
import { type Model, stateAfter, zonesOf } from '../model.ts';

/** How a hit lies on one axis: over the region's low or high end, or in its middle. */
type Lie = 'low' | 'high' | 'middle';

const LIES: readonly Lie[] = ['low', 'high', 'middle'];
const ALL_LIES = LIES.flatMap((x) => LIES.map((y): Pair<Lie> => [x, y]));
/** The share of the detector's size that a cut keeps. The halved detector can cover only a small rest. */
const SMALL: Span = { low: 0.15, high: 0.4 };
const LARGE: Span = { low: 0.75, high: 0.95 };
const MOST_HITS = 5;

export interface Trier {
  readonly asker: Asker;
  readonly model: Model;
  readonly rand: Rand;
  /** A move that misses in every game. */
  readonly miss: Point;
}

/** Two rounds try every shape. The answers go to the asker's positions. */
export async function playFreshGames(trier: Trier, round: number): Promise<void> {
  await probe([], trier);
  const [one, other] = round % 2 === 1 ? [SMALL, LARGE] : [LARGE, SMALL];
  for (const shape of [
    [SMALL, one],
    [LARGE, other],
  ] as const) {
    const firsts = await cutsAfter([], shape, ALL_LIES, trier);
    // Only where much is left can the next detector lie inside the region, or across it.
    const extentOf = (hits: readonly Point[]): number => {
      const [width, height] = sizeOf(stateAfter(hits, trier.model).region);
      return (shape[0] === LARGE ? width : -width) + (shape[1] === LARGE ? height : -height);
    };
    const [plainest] = firsts.sort((some, others) => extentOf(others) - extentOf(some));
    let hits = pickFrom(await cutsAfter(plainest, [LARGE, LARGE], ALL_LIES, trier), trier);
    while (hits && hits.length < MOST_HITS)
      [hits] = await cutsAfter(
        hits,
        [LARGE, LARGE],
        [pickFrom(ALL_LIES, trier) as Pair<Lie>],
        trier,
      );
  }
}

const pickFrom = <Item>(items: readonly Item[], { rand }: Trier): Item | undefined =>
  items[rand() % items.length];

/** Probes the game after each cut that turns out a partial hit, and gives those games. */
async function cutsAfter(
  hits: readonly Point[] | undefined,
  shape: Zone,
  lies: readonly Pair<Lie>[],
  trier: Trier,
): Promise<Point[][]> {
  if (!hits) return [];
  const { asker, miss } = trier;
  const answers = await asker.each(
    hits,
    lies.map((each) => cutOf(each, shape, hits, trier)),
  );
  const games = await asker.player.each(answers, async ({ kind, isOver, point }) => {
    const game = [...hits, point];
    // The last attempt has words of its own.
    const hasRoom =
      kind === 'hit' && !isOver && !(await asker.game([...game, miss])).at(-1)?.isOver;
    if (hasRoom) await probe(game, trier);
    return hasRoom ? [game] : [];
  });
  return games.flat();
}

function cutOf(
  lies: Pair<Lie>,
  shape: Zone,
  hits: readonly Point[],
  { model, rand }: Trier,
): Point {
  const state = stateAfter(hits, model);
  const { fit, overlap } = zonesOf(state, model);
  const shares = scattered(shape, rand() % 1000);
  const move = perAxis((axis) => {
    const kept = shares[axis] * Math.min(state.size[axis], widthOf(state.region[axis]));
    const { low, high } = overlap[axis];
    const value = { low: low + kept, high: high - kept, middle: (low + high) / 2 }[lies[axis]];
    return clamped(value, fit[axis]);
  });
  // Most are whole, so that a fault with decimals is seen to be just that.
  const isWhole =
    rand() % 4 > 0 &&
    state.region.every((span) => widthOf(span) >= 6) &&
    Math.min(...state.size) >= 8;
  return typable(move, isWhole ? WHOLE_NUMBERS : model.grain);
}

/** Just inside and just outside each bound that the model predicts, and a little of everything else. */
export async function probe(hits: readonly Point[], trier: Trier): Promise<void> {
  const { asker, model, rand } = trier;
  const state = stateAfter(hits, model);
  const { fit, overlap, cover } = zonesOf(state, model);
  const { step, slack } = model.grain;
  const anywhereIn = (zone: Zone): Point =>
    perAxis((axis) => clamped(scattered(zone, rand() % 1000)[axis], fit[axis]));
  const across = (zone: Zone, { axis, end }: Side, through: Point): Point[] => {
    const distance = Math.max(slack + step / 2, state.size[axis] / 50);
    return [-distance, distance].map((by) => withValue(through, axis, zone[axis][end] + by));
  };
  const middle = perAxis((axis) => clamped(centreOf(overlap)[axis], fit[axis]));
  const isCoverable = cover.every((span) => widthOf(span) >= 0);
  const moves = [
    middle,
    anywhereIn(overlap),
    ...SIDES.filter(() => hits.length === 0 || rand() % 6 === 0).flatMap((side) =>
      across(fit, side, anywhereIn(fit)),
    ),
    ...SIDES.flatMap((side) => across(overlap, side, middle)),
    ...(isCoverable && hits.length < 2 ? SIDES : []).flatMap((side) => across(cover, side, middle)),
  ];
  await asker.each(
    hits,
    moves.map((move) => typable(move, model.grain)),
  );
}
