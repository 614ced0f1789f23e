// The models that differ from one in a single guess. What is told or measured only proposes them.

import type { Position } from '../asker.ts';
import { type Grain, zoneOf } from '../bounds.ts';
import { FAULTS, keeping } from '../faults.ts';
import {
  type Axis,
  around,
  type Pair,
  pairsOf,
  perAxis,
  SIDES,
  turned,
  widthOf,
  withValue,
  type Zone,
} from '../geometry.ts';
import { type Model, mendedIn, RIGHT, type Steps, type Test, withFault } from '../model.ts';
import { surprisesIn } from '../surprises.ts';
import { FAR } from '../talk.ts';
import type { Outline } from './outlines.ts';
import type { Told } from './told.ts';

export interface Clues {
  readonly told: Told;
  /** That of the first moves comes first. */
  readonly outlines: readonly [Outline, ...Outline[]];
  readonly grain: Grain;
}

/** Of the detector's size, between a bound of the moves and a side of the region. */
const OFFSETS = [0, 0.25, -0.25, 0.5, -0.5, 1, -1];
const LIKELIEST_SIZES = 4;
const TESTS: readonly Test[] = ['fit', 'overlap', 'cover'];

/** Gives nothing if no size suggests itself. */
export function firstGuessFrom(clues: Clues): Model | undefined {
  const [detector] = pairsOf(...perAxis((axis) => sizesOn(axis, clues)));
  if (!detector) return undefined;
  const [board, region] = [[FAR, FAR] as const, around([2 * FAR, 2 * FAR], [1, 1])];
  const model: Model = { board, detector, region, faults: [], steps: RIGHT, grain: clues.grain };
  return { ...(relaid(model, clues)[0] ?? model), board: boardsOf(model, clues)[0] ?? board };
}

export function* neighboursOf(
  model: Model,
  clues: Clues,
  positions: readonly Position[],
): Generator<Model> {
  const { grain, told, outlines } = clues;
  const measured = sharesIn(model, clues).map((each) => ({ ...keeping(each), isMeasured: true }));
  const mended = model.faults.map(({ rule }) => mendedIn(rule, model));
  const faulty = [...FAULTS, ...measured].map((fault) => withFault(model, fault));
  const sizes = perAxis((axis) => [
    model.detector[axis],
    ...sizesOn(axis, clues).slice(0, LIKELIEST_SIZES),
  ]);
  const detectors = [...told.pairs, ...told.pairs.map(turned), ...pairsOf(...sizes)];
  const resized = detectors.map((detector) => ({ ...model, detector }));

  for (const board of boardsOf(model, clues)) yield { ...model, board };
  for (const each of [...mended, ...faulty, ...resized]) yield* [each, ...relaid(each, clues)];
  yield* halvedByCase(mendedIn('shrink', mendedIn('halve', model)), positions);
  const zones = outlines.flatMap((outline) => zonesIn(outline, grain).slice(1));
  for (const { axis, end, outward } of SIDES) {
    const [span, size] = [model.region[axis], model.detector[axis]];
    const bounds = zones.flatMap((zone) => (zone ? [zone[axis].low, zone[axis].high] : []));
    const places = pairsOf(bounds, OFFSETS).map(([bound, share]) => bound + share * size);
    const moves = [
      grain.step,
      -grain.step,
      ...(told.region ?? []).map((width) => width - widthOf(span)),
    ];
    for (const place of new Set([...moves.map((by) => span[end] + outward * by), ...places]))
      yield { ...model, region: withValue(model.region, axis, { ...span, [end]: place }) };
  }
  // A hit that goes wrong in both of its steps looks no better with one of them named.
  for (const each of faulty.filter(({ faults }) => faults.at(-1)?.steps.halve))
    for (const fault of FAULTS.filter(({ steps }) => steps.cut)) yield withFault(each, fault);
}

/** Pasted branches may each halve in their own way. A wrong cut looks like that too, except at the edges. */
function halvedByCase(model: Model, positions: readonly Position[]): Model[] {
  const others = FAULTS.filter(({ steps }) => steps.halve).map((each) => withFault(model, each));
  const cases = positions.flatMap((position) => {
    const surprises = position.hits.length === 1 ? surprisesIn([position], model) : [];
    const own = surprises[0] && others.find((each) => surprisesIn([position], each).length === 0);
    return own ? { move: `${position.hits}`, own, tests: surprises.map(({ test }) => test) } : [];
  });
  if (!cases.some(({ tests }) => tests.includes('fit') && tests.includes('overlap'))) return [];
  const halve: Steps['halve'] = (size, _model, move) =>
    (cases.find((each) => each.move === `${move}`)?.own ?? model).steps.halve(size, model, move);
  const says = 'Some partial hits do not halve both sides of the detector.';
  return [withFault(model, { rule: 'halve', says, steps: { halve }, isMeasured: true })];
}

const zonesIn = (outline: Outline, grain: Grain): (Zone | undefined)[] =>
  TESTS.map((test) => zoneOf(outline[test], grain));

/** From where it first touches the region to where it last covers it, a detector moves its own width. */
function sizesIn(outline: Outline, axis: Axis, grain: Grain): number[] {
  const [fit, overlap, cover] = zonesIn(outline, grain).map((zone) => zone?.[axis]);
  const gaps = overlap && cover ? [cover.high - overlap.low, overlap.high - cover.low] : [];
  // Among whole numbers, the last move that hits may be one short of touching.
  const widths = gaps.flatMap((gap) => (grain.step < 1 ? gap : [gap + 1, gap]));
  return [2 * (fit?.low ?? 0), ...widths].filter((size) => size > grain.slack);
}

function sizesOn(axis: Axis, { told, outlines: [first], grain }: Clues): number[] {
  const others = first.overlap.length + first.cover.length > 0 ? told.numbers : [];
  const sizes = [...(told.detector ? [told.detector[axis]] : []), ...sizesIn(first, axis, grain)];
  return [...new Set([...sizes, ...others].map((size) => Number(size.toFixed(4))))];
}

/** What a hit may leave of each side of the detector, if that is clearly no half. */
function sharesIn({ detector }: Model, { outlines: [, ...later], grain }: Clues): Pair[] {
  const sharesOn = (axis: Axis): number[] =>
    later
      .flatMap((outline) => sizesIn(outline, axis, grain))
      .filter((size) => Math.abs(size - detector[axis] / 2) > 4 * grain.slack)
      .map((size) => size / detector[axis]);
  return pairsOf(...perAxis((axis) => [0.5, ...new Set(sharesOn(axis))]));
}

/** The told boards, and then those with a side that only the edges show. */
function boardsOf({ board, detector, steps }: Model, { told, outlines, grain }: Clues): Pair[] {
  // Where both sides are told, a square of one of them is a copied edge test.
  const oblongs = told.pairs.filter(([x, y]) => x !== y && Math.min(x, y) > Math.max(...detector));
  const boards = told.pairs.filter(
    ([x, y]) => x !== y || `${[x, y]}` === `${told.board}` || !oblongs.flat().includes(x),
  );
  const [likeliest = board] = boards;
  const [fit, reach] = [zoneOf(outlines[0].fit, grain) as Zone, steps.place([0, 0], detector)];
  const sidesOn = (axis: Axis): number[] => {
    const side = fit[axis].high + reach[axis].high;
    // An edge that is tested with the other side, or with too much or too little of the detector, shows no other board.
    const slips = pairsOf(likeliest, [0, 0.5, -0.5, 1, -1]).map(
      ([each, share]) => each + share * detector[axis],
    );
    const isSlip = side > FAR || slips.some((slip) => Math.abs(slip - side) <= 1);
    return isSlip ? [likeliest[axis]] : [side, likeliest[axis]];
  };
  return [...boards, ...boards.map(turned), ...pairsOf(...perAxis(sidesOn))];
}

/** With the region where the first hits put it, or the first wins, with or without the detector's reach. */
function relaid(model: Model, { outlines: [first], grain }: Clues): Model[] {
  const reach = model.steps.place([0, 0], model.detector);
  const [, overlap, cover] = zonesIn(first, grain);
  const byWins =
    cover &&
    perAxis((axis) => ({
      low: cover[axis].high + reach[axis].low,
      high: cover[axis].low + reach[axis].high,
    }));
  return [regionBy(first, reach, grain), byWins, overlap, cover].flatMap((region) =>
    region?.every((span) => widthOf(span) > 0) ? { ...model, region } : [],
  );
}

/** Where the hits put the region. A side that no move can get beyond is taken to lie on the board's edge. */
export function regionBy({ overlap }: Outline, reach: Zone, grain: Grain): Zone | undefined {
  const moves = zoneOf(overlap, grain);
  return (
    moves &&
    perAxis((axis) => ({
      low: moves[axis].low + reach[axis][overlap[2 * axis]?.outside ? 'high' : 'low'],
      high: moves[axis].high + reach[axis][overlap[2 * axis + 1]?.outside ? 'low' : 'high'],
    }))
  );
}
