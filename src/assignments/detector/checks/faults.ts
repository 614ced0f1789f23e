// What the fitted model holds against a rule: a named fault, or an answer that it cannot explain.
import { describeEnd } from '../../../judging/rules/play.ts';
import { broken, type Ruling, undecided } from '../../../judging/rules/ruling.ts';
import { moveName, SIDES, type Side, sizeName, spelled, zoneName } from '../geometry.ts';
import { KIND_NAMES } from '../kinds.ts';
import { boardOf, type Model, mendedIn, RIGHT } from '../model.ts';
import type { DetectorFacts } from '../studies/index.ts';
import { isAlsoTo, ruleBelied, type Surprise, surprisesIn } from '../surprises.ts';

/** Of the answers that a named fault explains, as many may be lost to another mistake. */
const MOST_BELYING = 0.2;
const NO_MODEL = 'no model of this program predicts its games';

export function faultOf(rule: string, { fit }: DetectorFacts): Ruling | undefined {
  const { model, positions, unsettled } = fit;
  const named = model.faults.filter((fault) => fault.rule === rule);
  const mended = mendedIn(rule, model);
  const onlyTo = (one: Model, other: Model): Surprise[] =>
    surprisesIn(named.length > 0 ? positions : [], one).filter((each) => !isAlsoTo(other, each));
  const explained = onlyTo(mended, model);
  // A cover rests on every other step, so it says little of them.
  const belying = onlyTo(model, mended).filter(({ test }) => test !== 'cover' || rule === 'win');
  const unexplained = fit.unexplained.find((each) => ruleBelied(each) === rule);
  const surprise = explained[0] ?? unexplained;
  if (!surprise) return unsettled.includes(rule) ? undecided(NO_MODEL) : undefined;

  // A named fault that some games belie only resembles the real one.
  const said = explained[0] && belying.length === 0 ? named.map(({ says }) => says) : [];
  const reason = [...said, describe(surprise)].join(' ');
  const { kind, text, moment } = surprise.answer;
  if (kind === 'other' && /\p{L}/u.test(text))
    return undecided('it gives an answer that the judge has not learnt', moment);
  return !unsettled.includes(rule) &&
    (unexplained || belying.length < MOST_BELYING * explained.length)
    ? broken(reason, moment)
    : undecided(`${NO_MODEL}. ${reason}`, moment);
}

function describe({ model, position: { hits }, state, answer, test }: Surprise): string {
  const { point, kind, mishap } = answer;
  const detector = model.steps.place(point, state.size);
  const after = hits.length > 0 ? `After ${hits.map(moveName).join(' and ')}` : '';
  if (test === 'fit') {
    const board = boardOf(model);
    const roomAt = ({ axis, end, outward }: Side): number =>
      outward * (board[axis][end] - detector[axis][end]);
    const [{ axis, end }] = SIDES.toSorted((one, other) => roomAt(one) - roomAt(other)) as [Side];
    const [lies, is] = kind === 'invalid' ? ['stays inside', 'is'] : ['sticks out over', 'is not'];
    return `${after ? `${after}, with` : 'With'} the move ${moveName(point)}, the ${sizeName(state.size)} detector ${lies} the edge at ${'xy'[axis]} = ${spelled(board[axis][end])}, but the move ${is} refused.`;
  }
  const result = mishap ? `the program ${describeEnd(mishap)}` : `is ${KIND_NAMES[kind]}`;
  const { cover, overlap } = model.steps;
  const isHit = overlap(detector, state.region, state.hits) > 0;
  const due = KIND_NAMES[cover(detector, state.region) > 0 ? 'win' : isHit ? 'hit' : 'miss'];
  // What another rule is charged for is told as the program has it.
  const verbFor = (step: 'halve' | 'cut'): string =>
    model.steps[step] === RIGHT[step] ? 'should be' : 'is, in this program,';
  const region = after
    ? `${after}, the detector ${verbFor('halve')} ${sizeName(state.size)}, and the region ${verbFor('cut')}`
    : 'By the other replies, the region is';
  return `${region} ${zoneName(state.region)}. So the move ${moveName(point)} covers ${zoneName(detector)}, and should be ${due}, but ${result}.`;
}
