// One program's game as the judge imagines it: its sizes, and each step done rightly or with a named fault.
import type { Grain } from './bounds.ts';
import {
  around,
  insetOf,
  overlapOf,
  type Pair,
  type Point,
  perAxis,
  type Span,
  shared,
  type Zone,
  zoneFrom,
} from './geometry.ts';
import { type Answer, touches } from './kinds.ts';

export interface State {
  readonly region: Zone;
  readonly size: Pair;
  readonly hits: number;
}

/** The three tests give a distance: above 0 if they pass, and near 0 where either answer is right. */
export interface Steps {
  place(move: Point, size: Pair): Zone;
  fit(detector: Zone, board: Zone, model: Model): number;
  overlap(detector: Zone, region: Zone, hits: number): number;
  cover(detector: Zone, region: Zone): number;
  cut(region: Zone, detector: Zone, model: Model): Zone;
  halve(size: Pair, model: Model, move: Point): Pair;
}

export interface Fault {
  readonly rule: string;
  /** What the program does, as a sentence for the student. */
  readonly says: string;
  readonly steps: Partial<Steps>;
  /** Whether it was made to fit this program's plays, and so needs more proof. */
  readonly isMeasured?: boolean;
}

export interface Model {
  readonly board: Pair;
  readonly detector: Pair;
  readonly region: Zone;
  readonly faults: readonly Fault[];
  readonly steps: Steps;
  /** How finely the program reads its moves. */
  readonly grain: Grain;
}

export const RIGHT: Steps = {
  place: around,
  fit: insetOf,
  overlap: overlapOf,
  cover: (detector, region) => insetOf(region, detector),
  cut: shared,
  halve: ([width, height]) => [width / 2, height / 2],
};

function withFaults(model: Model, faults: readonly Fault[]): Model {
  const steps = Object.assign({}, RIGHT, ...faults.map((fault) => fault.steps));
  return { ...model, faults, steps };
}

/** It takes the place of any other that changes the same step. */
export function withFault(model: Model, fault: Fault): Model {
  const isApart = ({ steps }: Fault): boolean =>
    !Object.keys(steps).some((step) => step in fault.steps);
  return withFaults(model, [...model.faults.filter(isApart), fault]);
}

export function mendedIn(rule: string, model: Model): Model {
  const others = model.faults.filter((fault) => fault.rule !== rule);
  return withFaults(model, others);
}

export function stateAfter(hits: readonly Point[], model: Model): State {
  return hits.reduce(
    (state: State, move) => ({
      region: model.steps.cut(state.region, model.steps.place(move, state.size), model),
      size: model.steps.halve(state.size, model, move),
      hits: state.hits + 1,
    }),
    { region: model.region, size: model.detector, hits: 0 },
  );
}

export const boardOf = ({ board }: Model): Zone => zoneFrom([0, 0], board);

export type Test = 'fit' | 'overlap' | 'cover';

/** The tests whose outcome the answer contradicts. */
export function testsFailedBy(answer: Answer, state: State, model: Model): Test[] {
  const { steps, grain } = model;
  const { kind, point } = answer;
  const detector = steps.place(point, state.size);
  const belies = (distance: number, passes: boolean): boolean =>
    passes ? distance < -grain.slack : distance > grain.slack;
  const failed: Test[] = belies(steps.fit(detector, boardOf(model), model), kind !== 'invalid')
    ? ['fit']
    : [];
  const cover = steps.cover(detector, state.region);
  const overlap = steps.overlap(detector, state.region, state.hits);
  // Where the two only touch, any answer will do.
  if (kind === 'invalid' || Math.abs(overlap) <= grain.slack) return failed;
  if (belies(cover, kind === 'win')) return [...failed, 'cover'];
  const mayWin = kind === 'win' || cover >= -grain.slack;
  return !mayWin && belies(overlap, touches(answer)) ? [...failed, 'overlap'] : failed;
}

/** The moves that pass each test, if that test is right. */
export function zonesOf({ region, size }: State, model: Model): Record<Test, Zone> {
  const reach = model.steps.place([0, 0], size);
  const to = (zone: Zone, end: keyof Span, from: keyof Span): Pair =>
    perAxis((axis) => zone[axis][end] - reach[axis][from]);
  return {
    fit: zoneFrom(to(boardOf(model), 'low', 'low'), to(boardOf(model), 'high', 'high')),
    overlap: zoneFrom(to(region, 'low', 'high'), to(region, 'high', 'low')),
    cover: zoneFrom(to(region, 'high', 'high'), to(region, 'low', 'low')),
  };
}
