// Beginners' mistakes, each as the steps that it does otherwise. The judge tries each in its model.
import {
  around,
  centreOf,
  grown,
  insetOf,
  overlapOf,
  type Pair,
  pairsOf,
  perAxis,
  shared,
  sizeOf,
  type Zone,
  zoneFrom,
} from './geometry.ts';
import type { Fault, Steps } from './model.ts';

const fault = (rule: string, says: string, steps: Partial<Steps>): Fault => ({ rule, says, steps });

/** Of the detector, below the move: first the right one, then its corners, and a wrong sign. */
const SHARES_BELOW = [0.5, 0, 1, -0.5];

const scaled = (size: Pair, by: Pair): Pair => perAxis((axis) => size[axis] * by[axis]);
const halfOf = (zone: Zone): Pair => scaled(sizeOf(zone), [0.5, 0.5]);
const whole = (size: Pair, by: number): Pair => perAxis((axis) => Math.trunc(size[axis] / by));
const middleOf = (zone: Zone): Zone => around(centreOf(zone), [0, 0]);
const from = ([x, y]: Pair, [width, height]: Pair): Zone =>
  zoneFrom([x, y], [x + width, y + height]);
const resized = (zone: Zone, size: Pair): Zone => from([zone[0].low, zone[1].low], size);
const onEitherAxis = (test: typeof insetOf, [x, y]: Zone, [otherX, otherY]: Zone): number =>
  Math.max(test([x, x], [otherX, otherX]), test([y, y], [otherY, otherY]));

function cornerIn([x, y]: Zone, other: Zone): number {
  const corners = pairsOf([x.low, x.high], [y.low, y.high]);
  return Math.max(...corners.map((corner) => insetOf(zoneFrom(corner, corner), other)));
}

/** Any other share of each side that play suggests is a fault too. */
export const keeping = (shares: Pair): Fault =>
  fault('halve', 'A partial hit should halve both sides of the detector.', {
    halve: (size) => scaled(size, shares),
  });

// biome-ignore format: a table, one fault an entry
export const FAULTS: readonly Fault[] = [
  ...pairsOf(SHARES_BELOW, SHARES_BELOW).slice(1).map((below) =>
    fault('centre', "A move is not taken for the detector's centre: let it reach half its size to each side.",
      { place: (move, size) => from(perAxis((axis) => move[axis] - below[axis] * size[axis]), size) })),

  fault('edges', "Only the detector's centre is held against the edges.",
    { fit: (detector, board) => insetOf(middleOf(detector), board) }),
  fault('edges', "The edges are tested with the detector's first size, also after a hit.",
    { fit: (detector, board, model) => insetOf(around(centreOf(detector), model.detector), board) }),
  fault('edges', "At two of the edges, only the detector's centre is tested.",
    { fit: (detector, board) => insetOf(from(centreOf(detector), halfOf(detector)), board) }),
  fault('edges', "The edges are tested with the detector's whole size, where half of it is due.",
    { fit: (detector, board) => insetOf(grown(detector, halfOf(detector)), board) }),

  fault('miss', 'After a partial hit, each miss is taken for a hit too: clear the flag before each move.',
    { overlap: (detector, region, hits) => (hits > 0 ? Infinity : overlapOf(detector, region)) }),
  fault('miss', 'Being level with the region in x or in y counts as an overlap: both are needed.',
    { overlap: (detector, region) => onEitherAxis(overlapOf, detector, region) }),
  fault('miss', "Two negative sides give a positive area: test the overlap's width and its height each by itself.",
    { overlap: (detector, region) => Math.max(overlapOf(detector, region), -onEitherAxis(overlapOf, detector, region)) }),

  fault('shrink', 'An overlap is noticed only if it holds a corner of the region.',
    { overlap: (detector, region) => cornerIn(region, detector) }),
  fault('shrink', 'An overlap is noticed only if it holds a corner of the detector.',
    { overlap: cornerIn }),
  fault('shrink', 'An overlap is noticed only if it holds a corner of one of the two.',
    { overlap: (detector, region) => Math.max(cornerIn(region, detector), cornerIn(detector, region)) }),
  fault('shrink', "An overlap is noticed only if the detector's centre is in the region.",
    { overlap: (detector, region) => insetOf(middleOf(detector), region) }),
  fault('shrink', "An overlap is noticed only if it holds the region's centre.",
    { overlap: (detector, region) => insetOf(middleOf(region), detector) }),

  fault('shrink', 'A partial hit leaves the region as it was.', { cut: (region) => region }),
  fault('shrink', 'A partial hit halves the region, where it should keep the overlap.',
    { cut: (region) => around(centreOf(region), halfOf(region)) }),
  fault('shrink', 'A partial hit halves the region, where it should keep the overlap.',
    { cut: (region) => resized(region, halfOf(region)) }),
  fault('shrink', "The region gets the overlap's size, but its centre stays where it was.",
    { cut: (region, detector) => around(centreOf(region), sizeOf(shared(region, detector))) }),
  fault('shrink', "The region gets the overlap's size, but its corner stays where it was.",
    { cut: (region, detector) => resized(region, sizeOf(shared(region, detector))) }),
  fault('shrink', 'The region is cut with the detector that is already halved: cut first.',
    { cut: (region, detector) => shared(region, around(centreOf(detector), halfOf(detector))) }),
  fault('shrink', 'Each partial hit cuts the first region, and not what is left of it.',
    { cut: (_region, detector, model) => shared(model.region, detector) }),

  fault('halve', 'A partial hit leaves the detector as it was.', { halve: (size) => size }),
  ...([[0.5, 1], [1, 0.5], [0.25, 1], [0.25, 0.25]] as const).map(keeping),
  fault('halve', 'Only the first partial hit halves the detector.',
    { halve: (_size, model) => scaled(model.detector, [0.5, 0.5]) }),
  fault('halve', "The detector's new height is worked out from its width.",
    { halve: ([width]) => [width / 2, width / 4] }),
  fault('halve', "The detector's size is rounded down: keep it in a float or a double.",
    { halve: (size) => whole(size, 2) }),
  fault('halve', "The detector's size is rounded down: keep it in a float or a double.",
    { halve: (size) => whole(size, 2), place: (move, size) => around(move, scaled(whole(size, 2), [2, 2])) }),

  fault('win', "It is enough for a win that the detector's centre is in the region.",
    { cover: (detector, region) => insetOf(middleOf(detector), region) }),
  fault('win', "It is enough for a win to cover the region's centre.",
    { cover: (detector, region) => insetOf(middleOf(region), detector) }),
  fault('win', "It is enough for a win to cover the region's width, or its height.",
    { cover: (detector, region) => onEitherAxis(insetOf, region, detector) }),
];
