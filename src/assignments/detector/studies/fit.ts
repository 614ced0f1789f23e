// Finds the model that explains the plays with the fewest mistakes, and believes it once it predicts fresh games.
import { seededRand } from '../../../games/kit/random.ts';
import { CannotTell } from '../../../judging/rules/facts.ts';
import { countWhere, range } from '../../../judging/rules/reading.ts';
import type { Asker, Position } from '../asker.ts';
import { isSameSize, type Point, perAxis, SIDES, sizeOf } from '../geometry.ts';
import { touches } from '../kinds.ts';
import { type Model, stateAfter, testsFailedBy, withFault } from '../model.ts';
import { ruleBelied, type Surprise, surprisesIn, unexplainedIn } from '../surprises.ts';
import type { Board } from './board.ts';
import { playFreshGames, probe, type Trier } from './fresh-games.ts';
import { type Clues, firstGuessFrom, neighboursOf } from './guesses.ts';
import { boxOf, type Outline, outlineAfter } from './outlines.ts';
import { type Told, untoldIn } from './told.ts';

export interface Fit {
  readonly model: Model;
  readonly positions: readonly Position[];
  /** The rules on which the last fresh games still changed the model's mind. */
  readonly unsettled: readonly string[];
  /** Wrong covers of regions that the model has in another place. */
  readonly remeasured: readonly Surprise[];
}

/** In bits. A fault is named if it leaves about a quarter of some test's surprises, or fewer. */
const COSTS = { fault: 2, measuredFault: 5, untoldSize: 4, untoldRegion: 1, surprise: 0.02 };
const ROUNDS = { least: 2, most: 5 };
const OUTLINES = { aRound: 2, most: 6 };

export async function fitModel(
  asker: Asker,
  { told, board, first, miss }: { told: Told; board: Board; first: Outline; miss: Point },
): Promise<Fit> {
  const outlines: [Outline, ...Outline[]] = [first];
  const clues = { told, outlines, grain: asker.grain };
  const guess = firstGuessFrom(clues);
  if (!guess) throw new CannotTell("the detector's size could not be made out");
  let model = bestFrom(guess, asker.positions, clues);
  let unsettled: string[] = [];
  const rand = seededRand(1);

  for (const round of range(first.answers.some(touches) ? ROUNDS.most : 0, 1)) {
    await playFreshGames({ asker, model, miss, rand }, round);
    let better = bestFrom(model, asker.positions, clues);
    const puzzling = asker.positions.filter(
      (position) =>
        position.hits.length === 1 &&
        !outlines.some(({ hits }) => hits === position.hits) &&
        surprisesIn([position], better).some(({ test }) => test !== 'fit' || outlines.length === 1),
    );
    for (const _ of range(
      Math.min(OUTLINES.aRound, OUTLINES.most - outlines.length, puzzling.length),
    )) {
      const [{ hits }] = puzzling.splice(rand() % puzzling.length, 1) as [Position];
      outlines.push(await outlineAfter(hits, first, asker, board));
    }
    const { positions } = asker;
    if (puzzling.length > 0) better = bestFrom(better, positions, clues);
    const [before = [], after = []] = [model, better].map((each) =>
      rulesAgainst(each, positions, told),
    );
    unsettled = [...before, ...after].filter(
      (rule) => before.includes(rule) !== after.includes(rule),
    );
    model = better;
    if (unsettled.length === 0 && round >= ROUNDS.least) break;
  }

  const remeasured: Surprise[] = [];
  for (const outline of outlines.slice(1))
    remeasured.push(...(await coverFaultsIn(outline, { asker, model, miss, rand })));
  return { model, positions: asker.positions, unsettled, remeasured };
}

function rulesAgainst(model: Model, positions: readonly Position[], told: Told): string[] {
  const named = model.faults.map(({ rule }) => rule);
  const unexplained = unexplainedIn(positions, model).map(ruleBelied);
  return [...new Set([...named, ...unexplained, ...untoldIn(model, told).map(() => 'sizes')])];
}

/** Tries the cover on the region that a wrong cut has really left. */
async function coverFaultsIn({ hits, overlap }: Outline, trier: Trier): Promise<Surprise[]> {
  if (countWhere(overlap, ({ outside }) => outside) < SIDES.length) return [];
  const { model, asker } = trier;
  const [moves, reach] = [boxOf(overlap), model.steps.place([0, 0], stateAfter(hits, model).size)];
  const region = perAxis((axis) => ({
    low: moves[axis].low + reach[axis].high,
    high: moves[axis].high + reach[axis].low,
  }));
  const own = withFault(model, { rule: 'shrink', says: '', steps: { cut: () => region } });
  await probe(hits, { ...trier, model: own });
  const position = asker.positions.filter((each) => each.hits === hits);
  return unexplainedIn(position, own).filter(({ test }) => test === 'cover');
}

/** Goes to the best neighbour for as long as there is a better one. */
function bestFrom(start: Model, positions: readonly Position[], clues: Clues): Model {
  let [best, least] = [start, costOf(start, positions, clues.told, Infinity)];
  for (const model of least > 0 ? neighboursOf(start, clues) : []) {
    const cost = costOf(model, positions, clues.told, least);
    if (cost < least - 1e-9) [best, least] = [model, cost];
  }
  if ((globalThis as any).process.env.DBG)
    console.error(
      'DBG',
      Math.round(performance.now()),
      positions.flatMap((p) => p.answers).length,
      least.toFixed(1),
      `${best.board} | ${best.detector} |`,
      JSON.stringify(best.region.map((s) => [s.low, s.high])),
      best.faults.map((f) => f.says.slice(0, 50)).join('/'),
      ['fit', 'overlap', 'cover']
        .map((t) => surprisesIn(positions, best).filter((s) => s.test === t).length)
        .join(),
    ); // DBG
  return best === start ? start : bestFrom(best, positions, clues);
}

/**
 * The bits that it takes to describe the plays by this model. Surprises count by their logarithm, so
 * many of one test are likelier than a few of each: one mistake is charged once. It stops at `enough`.
 */
function costOf(model: Model, positions: readonly Position[], told: Told, enough: number): number {
  const isRegionAsTold = sizeOf(model.region).every(
    (side) => told.region?.some((each) => isSameSize(each, side)) ?? true,
  );
  let cost =
    model.faults.reduce(
      (sum, { isMeasured }) => sum + (isMeasured ? COSTS.measuredFault : COSTS.fault),
      0,
    ) +
    COSTS.untoldSize * untoldIn(model, told).length +
    (isRegionAsTold ? 0 : COSTS.untoldRegion);
  // First moves count by themselves, so that what goes wrong after a hit cannot drown them.
  const [first, later] = perAxis(() => ({ fit: 1, overlap: 1, cover: 1 }));
  for (const { hits, answers } of positions) {
    const [state, counts] = [stateAfter(hits, model), hits.length === 0 ? first : later];
    for (const answer of answers) {
      if (cost >= enough) return cost;
      for (const test of testsFailedBy(answer, state, model))
        cost += COSTS.surprise + Math.log2(1 + 1 / counts[test]++);
    }
  }
  return cost;
}
