// The models that differ from one in a single guess. What is told or measured only proposes them.
import { type Bound, type Grain, placesOf } from '../bounds.ts';
import { FAULTS, keeping } from '../faults.ts';
import {
  AXES,
  type Axis,
  around,
  type Pair,
  perAxis,
  SIDES,
  type Span,
  turned,
  widthOf,
  withValue,
} from '../geometry.ts';
import { type Model, mendedIn, RIGHT, withFault } from '../model.ts';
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
const LIKELIEST = 4;
const OTHER = { low: 'high', high: 'low' } as const;
const NOWHERE = around([2 * FAR, 2 * FAR], [1, 1]);

/** Gives nothing if no size suggests itself. */
export function firstGuessFrom(clues: Clues): Model | undefined {
  const [width, height] = perAxis((axis) => sizesOn(axis, clues)[0]);
  if (!width || !height) return undefined;
  const model: Model = {
    ...{ board: [FAR, FAR], detector: [width, height], region: NOWHERE },
    ...{ faults: [], steps: RIGHT, grain: clues.grain },
  };
  const [board = model.board] = boardsOf(model, clues);
  return { ...(relaid(model, clues)[0] ?? model), board };
}

export function* neighboursOf(model: Model, clues: Clues): Generator<Model> {
  const { grain, told } = clues;
  const faults = [
    ...FAULTS,
    ...sharesIn(model, clues).map((shares) => ({ ...keeping(shares), isMeasured: true })),
  ];
  const changed = [
    ...model.faults.map((fault) => mendedIn(fault.rule, model)),
    ...faults.map((fault) => withFault(model, fault)),
  ];
  const resized = [
    ...told.pairs.flatMap((pair) => [pair, turned(pair)]),
    ...AXES.flatMap((axis) =>
      sizesOn(axis, clues).map((size) => withValue(model.detector, axis, size)),
    ),
    ...sizesOn(0, clues).flatMap((width) =>
      sizesOn(1, clues)
        .slice(0, LIKELIEST)
        .map((height): Pair => [width, height]),
    ),
  ].map((detector) => ({ ...model, detector }));

  for (const board of boardsOf(model, clues)) yield { ...model, board };
  for (const each of [model, ...changed, ...resized]) yield* [each, ...relaid(each, clues)];
  for (const { axis, end, outward } of SIDES) {
    const span = model.region[axis];
    const bounds = clues.outlines.flatMap(({ overlap, cover }) => [...overlap, ...cover]);
    const places = placesOn(axis, bounds, grain).flatMap((place) =>
      OFFSETS.map((share) => place + share * model.detector[axis]),
    );
    const byWidth = (told.region ?? []).map(
      (width) => span[end] + outward * (width - widthOf(span)),
    );
    for (const place of new Set(
      bounds.length > 0 ? [...byWidth, ...places, 0, model.board[axis]] : [],
    ))
      yield { ...model, region: withValue(model.region, axis, { ...span, [end]: place }) };
  }
  // A hit that goes wrong in both of its steps looks no better with one of them named.
  for (const each of changed.filter(({ faults }) => faults.at(-1)?.steps.halve))
    for (const fault of faults.filter(({ steps }) => steps.cut)) yield withFault(each, fault);
}

function placesOn(axis: Axis, bounds: readonly Bound[], grain: Grain, end?: keyof Span): number[] {
  return bounds
    .filter(({ side }) => side.axis === axis && side.end === (end ?? side.end))
    .flatMap((bound) => placesOf(bound, grain));
}

/** From where it first touches the region to where it last covers it, a detector moves its own width. */
function sizesIn({ fit, overlap, cover }: Outline, axis: Axis, grain: Grain): number[] {
  const gaps = (from: readonly Bound[], to: readonly Bound[]): number[] =>
    placesOn(axis, to, grain, 'high').flatMap((high) =>
      placesOn(axis, from, grain, 'low').map((low) => high - low),
    );
  const byEdge = placesOn(axis, fit, grain, 'low').map((half) => 2 * half);
  return [...byEdge, ...gaps(overlap, cover), ...gaps(cover, overlap)];
}

function sizesOn(axis: Axis, { told, outlines: [first], grain }: Clues): number[] {
  const others = first.overlap.length + first.cover.length > 0 ? told.numbers : [];
  const sizes = [told.detector?.[axis] ?? 0, ...sizesIn(first, axis, grain), ...others];
  return [...new Set(sizes.map((size) => Number(size.toFixed(4))))].filter(
    (size) => size > grain.slack,
  );
}

/** What a hit may leave of each side of the detector. */
function sharesIn({ detector }: Model, { outlines: [, ...later], grain }: Clues): Pair[] {
  const [widths, heights] = perAxis((axis) => {
    const sizes = later
      .flatMap((outline) => sizesIn(outline, axis, grain))
      .filter((size) => size > 0 && Math.abs(size - detector[axis] / 2) > 4 * grain.slack);
    return [0.5, ...new Set(sizes.map((size) => size / detector[axis]))];
  });
  return widths.flatMap((width) => heights.map((height): Pair => [width, height]));
}

/** The told boards, and then those with a side that only the edges show. The other told side is no such. */
function boardsOf(
  { board, detector, steps }: Model,
  { told, outlines: [{ fit }], grain }: Clues,
): Pair[] {
  const [likeliest = board] = told.boards;
  const reach = steps.place([0, 0], detector);
  const seen = fit.filter(({ outside }) => outside);
  const [widths, heights] = perAxis((axis) => [
    ...placesOn(axis, seen, grain, 'high')
      .map((place) => place + reach[axis].high)
      .filter((side) =>
        likeliest.every(
          (each) =>
            Math.abs(each - side) > 1 &&
            ![0.5, 1].some((share) => Math.abs(each - side) === share * detector[axis]),
        ),
      ),
    likeliest[axis],
  ]);
  return [
    ...told.boards.flatMap((pair) => [pair, turned(pair)]),
    ...widths.flatMap((width) => heights.map((height): Pair => [width, height])),
  ];
}

/** With the region where the first hits put it, or the first wins, with or without the detector's reach. */
function relaid(model: Model, { outlines: [{ overlap, cover }], grain }: Clues): Model[] {
  const reach = model.steps.place([0, 0], model.detector);
  const regionBy = (
    bounds: readonly Bound[],
    sideOf: (axis: Axis, end: keyof Span) => number,
  ): Model[] => {
    const region = perAxis((axis) => ({ low: sideOf(axis, 'low'), high: sideOf(axis, 'high') }));
    return bounds.length > 0 && region.every((span) => widthOf(span) > 0)
      ? [{ ...model, region }]
      : [];
  };
  const at = (bounds: readonly Bound[], axis: Axis, end: keyof Span): number =>
    placesOn(axis, bounds, grain, end).at(bounds === overlap ? -1 : 0) ?? 0;
  // A side that no move can get beyond may lie on the board's edge.
  const isSeen = (axis: Axis, end: keyof Span): boolean =>
    overlap.some(({ side, outside }) => outside && side.axis === axis && side.end === end);
  return [
    ...regionBy(
      overlap,
      (axis, end) => at(overlap, axis, end) + reach[axis][isSeen(axis, end) ? OTHER[end] : end],
    ),
    ...regionBy(cover, (axis, end) => at(cover, axis, OTHER[end]) + reach[axis][end]),
    ...[overlap, cover].flatMap((bounds) => regionBy(bounds, (axis, end) => at(bounds, axis, end))),
  ];
}
