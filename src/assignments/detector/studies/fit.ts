// Finds the model that explains the plays with the fewest mistakes, and believes it once it predicts fresh games.
import { seededRand } from '../../../games/kit/random.ts';
import { CannotTell } from '../../../judging/rules/facts.ts';
import { countWhere, range } from '../../../judging/rules/reading.ts';
import type { Asker, Position } from '../asker.ts';
import { isSameSize, type Point, perAxis, SIDES, sizeOf, widthOf } from '../geometry.ts';
import { type Answer, touches } from '../kinds.ts';
import { type Model, type State, stateAfter, type Test, testsFailedBy } from '../model.ts';
import type { Board } from './board.ts';
import { playFreshGames } from './fresh-games.ts';
import { type Clues, firstGuessFrom, neighboursOf } from './guesses.ts';
import { type Outline, outlineAfter } from './outlines.ts';
import { type Told, untoldIn } from './told.ts';

export interface Fit {
  readonly model: Model;
  readonly positions: readonly Position[];
  /** The rules on which the last fresh games still changed the model's mind. */
  readonly unsettled: readonly string[];
}

/** An answer that a model does not predict. */
export interface Surprise {
  readonly position: Position;
  readonly state: State;
  readonly answer: Answer;
  readonly test: Test;
}

/** In bits. A fault is named if it leaves about a quarter of some test's surprises, or fewer. */
const COSTS = { fault: 2, measuredFault: 5, untoldSize: 4, untoldRegion: 1, surprise: 0.02 };
const MOST_ROUNDS = 4;
const OUTLINES_A_ROUND = 2;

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
  for (const round of range(first.overlap.length + first.cover.length > 0 ? MOST_ROUNDS : 0, 1)) {
    await playFreshGames({ asker, model, miss, rand: seededRand(round) });
    const puzzling = asker.positions.filter(
      (position) =>
        position.hits.length === 1 &&
        !outlines.some(({ hits }) => hits === position.hits) &&
        surprisesIn([position], model).some(({ test }) => test !== 'fit' || outlines.length === 1),
    );
    for (const { hits } of puzzling.slice(0, OUTLINES_A_ROUND))
      outlines.push(await outlineAfter(hits, first, asker, board));
    const { positions } = asker;
    const better = bestFrom(model, positions, clues);
    const [before = [], after = []] = [model, better].map((each) =>
      rulesAgainst(each, positions, told),
    );
    unsettled = [...before, ...after].filter(
      (rule) => before.includes(rule) !== after.includes(rule),
    );
    model = better;
    if (unsettled.length === 0) break;
  }
  return { model, positions: asker.positions, unsettled };
}

function rulesAgainst(model: Model, positions: readonly Position[], told: Told): string[] {
  const named = model.faults.map(({ rule }) => rule);
  const unexplained = unexplainedIn(positions, model).map(ruleBelied);
  return [...new Set([...named, ...unexplained, ...untoldIn(model, told).map(() => 'sizes')])];
}

export function ruleBelied({ test, state, answer }: Surprise): string {
  if (test !== 'overlap') return test === 'fit' ? 'edges' : 'win';
  return state.hits === 0 && touches(answer) ? 'miss' : 'shrink';
}

/** The surprises that no other mistake can account for. */
export function unexplainedIn(positions: readonly Position[], model: Model): Surprise[] {
  // Of a detector that is halved wrongly, only the first new size was measured.
  const mostHits = model.faults.some(({ steps }) => steps.halve) ? 1 : Infinity;
  const surprises = surprisesIn(positions, model).filter(({ state }) => state.hits <= mostHits);
  // After a cut that went wrong, a cover counts only where the hits show the region to be in its place.
  const lost = new Set(
    surprises.flatMap(({ test, position }) => (test === 'overlap' ? [position] : [])),
  );
  const isPlaced = ({ position, state }: Surprise): boolean =>
    state.hits === 1 &&
    !lost.has(position) &&
    state.region.every((span) => widthOf(span) > 0) &&
    countWhere(position.answers, ({ kind }) => kind === 'hit') >= SIDES.length;
  const isCutRightly = lost.size === 0 && !model.faults.some(({ steps }) => steps.cut);
  return surprises.filter(
    (each) => each.test !== 'cover' || each.state.hits === 0 || isCutRightly || isPlaced(each),
  );
}

export function surprisesIn(positions: readonly Position[], model: Model): Surprise[] {
  return positions.flatMap((position) => {
    const state = stateAfter(position.hits, model);
    return position.answers.flatMap((answer) =>
      testsFailedBy(answer, state, model).map((test) => ({ position, state, answer, test })),
    );
  });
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
