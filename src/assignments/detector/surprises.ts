// The answers that a model does not predict, and the rule that each speaks against.
import { countWhere } from '../../judging/rules/reading.ts';
import type { Position } from './asker.ts';
import { overlapOf, SIDES, sizeOf } from './geometry.ts';
import { type Answer, touches } from './kinds.ts';
import { type Model, mendedIn, type State, stateAfter, type Test, testsFailedBy } from './model.ts';

export interface Surprise {
  readonly model: Model;
  readonly position: Position;
  readonly state: State;
  readonly answer: Answer;
  readonly test: Test;
}

export function surprisesIn(positions: readonly Position[], model: Model): Surprise[] {
  return positions.flatMap((position) => {
    const state = stateAfter(position.hits, model);
    // By this model, no such game can come about.
    if (Math.min(...sizeOf(state.region)) <= 0) return [];
    return position.answers.flatMap((answer) =>
      testsFailedBy(answer, state, model).map((test) => ({ model, position, state, answer, test })),
    );
  });
}

export const isAlsoTo = (other: Model, { answer, position, test }: Surprise): boolean =>
  testsFailedBy(answer, stateAfter(position.hits, other), other).includes(test);

export function ruleBelied({ model, test, state, answer }: Surprise): string {
  if (test !== 'overlap') return test === 'fit' ? 'edges' : 'win';
  // Nearer than this, the overlap is only worked out roughly.
  const isClear = overlapOf(model.steps.place(answer.point, state.size), state.region) < -1;
  return state.hits === 0 && touches(answer) && isClear ? 'miss' : 'shrink';
}

/** The surprises that no other mistake can account for. */
export function unexplainedIn(positions: readonly Position[], model: Model): Surprise[] {
  // Of a detector that is halved wrongly, only the first new size was measured, and the due one will do too.
  const halved = mendedIn('halve', model);
  const all = surprisesIn(positions, model).filter(
    (each) =>
      halved.faults.length === model.faults.length ||
      (each.state.hits <= 1 && isAlsoTo(halved, each)),
  );
  // A program that takes misses for hits from the start will do so later too.
  const hitsFalsely = all.some((each) => ruleBelied(each) === 'miss');
  const surprises = all.filter(
    (each) => !hitsFalsely || ruleBelied(each) !== 'shrink' || !touches(each.answer),
  );
  // After a cut that went wrong, a cover counts only where the hits show the region to be in its place.
  const lost = new Set(all.flatMap(({ test, position }) => (test === 'overlap' ? [position] : [])));
  const isCutRightly = lost.size === 0 && !model.faults.some(({ steps }) => steps.cut);
  const isPlaced = ({ position, state }: Surprise): boolean =>
    state.hits === 1 &&
    !lost.has(position) &&
    countWhere(position.answers, ({ kind }) => kind === 'hit') >= SIDES.length;
  return surprises.filter(
    (each) => each.test !== 'cover' || each.state.hits === 0 || isCutRightly || isPlaced(each),
  );
}
