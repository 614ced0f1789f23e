// Finds the model that explains the plays with the fewest mistakes, and believes it once it predicts fresh games.
import { seededRand } from '../../../games/kit/random.ts';
import { CannotTell } from '../../../judging/rules/facts.ts';
import { range } from '../../../judging/rules/reading.ts';
import type { Position } from '../asker.ts';
import { zoneOf } from '../bounds.ts';
import { isSameSize, sizeOf } from '../geometry.ts';
import { touches } from '../kinds.ts';
import { type Model, stateAfter, testsFailedBy, withFault } from '../model.ts';
import { ruleBelied, type Surprise, surprisesIn, unexplainedIn } from '../surprises.ts';
import { playFreshGames, probe, type Trier } from './fresh-games.ts';
import { type Clues, firstGuessFrom, neighboursOf, regionBy } from './guesses.ts';
import type { DetectorFacts } from './index.ts';
import { type Outline, outlineOf } from './outlines.ts';
import { spread } from './scan.ts';
import { type Told, untoldIn } from './told.ts';

export interface Fit {
  readonly model: Model;
  readonly positions: readonly Position[];
  /** The rules on which the last fresh games still changed the model's mind. */
  readonly unsettled: readonly string[];
  readonly unexplained: readonly Surprise[];
}

/** In bits. A fault is named if it leaves about a quarter of some test's surprises, or fewer. */
const COSTS = {
  fault: 2,
  measuredFault: 5,
  untoldSize: 4,
  oddRegion: 5,
  otherBoard: 2,
  surprise: 0.02,
};
const ROUNDS = { least: 2, most: 5 };
const MOST_OUTLINES = 5;
const MOVES_NEAR = 32;

export async function fitModel({ asker, told, board, first, miss }: DetectorFacts): Promise<Fit> {
  const outlines: [Outline, ...Outline[]] = [first];
  const clues = { told, outlines, grain: asker.grain };
  const guess = firstGuessFrom(clues);
  if (!guess) throw new CannotTell("the detector's size could not be made out");
  const guessed = bestFrom(guess, asker.positions, clues);
  const trier = { asker, miss, model: guessed, rand: seededRand(1) };
  const near = zoneOf(first.overlap, asker.grain);
  let unsettled: string[] = [];

  for (const round of range(first.answers.some(touches) ? ROUNDS.most : 0, 1)) {
    await playFreshGames(trier, round);
    let model = bestFrom(trier.model, asker.positions, clues);
    // What no guess explains is measured, which suggests more guesses.
    const isPuzzling = ({ hits }: Position): boolean =>
      hits.length === 1 && !outlines.some((outline) => `${outline.hits}` === `${hits}`);
    const surprises = surprisesIn(asker.positions.filter(isPuzzling), model);
    const puzzling = surprises.filter(({ test }) => test !== 'fit' || outlines.length === 1);
    const ends = new Set([puzzling[0]?.position, puzzling.at(-1)?.position]);
    const likely = near ? spread(near, range(MOVES_NEAR), asker.grain) : [];
    for (const position of near && outlines.length < MOST_OUTLINES ? ends : [])
      if (position) outlines.push(await outlineOf(position.hits, likely, asker, board));
    const { positions } = asker;
    if (puzzling.length > 0) model = bestFrom(model, positions, clues);

    const [old, now] = [rulesAgainst(trier.model, positions), rulesAgainst(model, positions)];
    unsettled = [...old, ...now].filter((rule) => old.includes(rule) !== now.includes(rule));
    trier.model = model;
    if (unsettled.length === 0 && round >= ROUNDS.least) break;
  }

  const unexplained: Surprise[] = [];
  for (const outline of outlines.slice(1)) unexplained.push(...(await coversIn(outline, trier)));
  unexplained.unshift(...unexplainedIn(asker.positions, trier.model));
  return { model: trier.model, positions: asker.positions, unsettled, unexplained };
}

function rulesAgainst(model: Model, positions: readonly Position[]): string[] {
  const named = model.faults.map(({ rule }) => rule);
  return [...new Set([...named, ...unexplainedIn(positions, model).map(ruleBelied)])];
}

/** The wrong covers of the region that a wrong cut has really left. */
async function coversIn(outline: Outline, trier: Trier): Promise<Surprise[]> {
  const [{ hits, overlap }, { model, asker }] = [outline, trier];
  const reach = model.steps.place([0, 0], stateAfter(hits, model).size);
  const region = regionBy(outline, reach, model.grain);
  const isSizeKnown = !model.faults.some(({ steps }) => steps.halve);
  if (!region || !isSizeKnown || overlap.some(({ outside }) => !outside)) return [];
  const own = withFault(model, { rule: 'shrink', says: '', steps: { cut: () => region } });
  await probe(hits, { ...trier, model: own });
  const position = asker.positions.filter((each) => `${each.hits}` === `${hits}`);
  return unexplainedIn(position, own).filter(({ test }) => test === 'cover');
}

/** Goes to the best neighbour for as long as there is a better one. */
function bestFrom(start: Model, positions: readonly Position[], clues: Clues): Model {
  let [best, least] = [start, bitsFor(start, positions, clues.told, Infinity)];
  for (const model of least > 0 ? neighboursOf(start, clues, positions) : []) {
    const cost = bitsFor(model, positions, clues.told, least);
    if (cost < least - 1e-9) [best, least] = [model, cost];
  }
  return best === start ? start : bestFrom(best, positions, clues);
}

/**
 * The bits that it takes to describe the plays by this model. Surprises count by their logarithm, so
 * many of one test are likelier than a few of each: one mistake is charged once. It stops at `enough`.
 */
function bitsFor(model: Model, positions: readonly Position[], told: Told, enough: number): number {
  const isLikely = (side: number, axis: number): boolean =>
    told.region?.some((each) => isSameSize(each, side)) ?? side <= (model.detector[axis] as number);
  let cost = COSTS.untoldSize * untoldIn(model, told).length;
  if (!sizeOf(model.region).every(isLikely)) cost += COSTS.oddRegion;
  if (!told.pairs.some((pair) => `${pair}` === `${model.board}`)) cost += COSTS.otherBoard;
  for (const { isMeasured } of model.faults) cost += isMeasured ? COSTS.measuredFault : COSTS.fault;
  // First moves count by themselves, so that what goes wrong after a hit cannot drown them.
  const first = { fit: 1, overlap: 1, cover: 1 };
  const later = { ...first };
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
