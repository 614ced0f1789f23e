// What is told of the board, and how a move is placed on it.
import { ifInReach, ifKnown } from '../../../judging/rules/facts.ts';
import { broken, held, type Ruling, undecided } from '../../../judging/rules/ruling.ts';
import { AXES, isSameSize, moveName, type Pair, sizeName, sizeOf, turned } from '../geometry.ts';
import type { DetectorFacts } from '../studies/index.ts';
import { untoldIn } from '../studies/told.ts';
import { lastLineOf } from '../talk.ts';
import { faultOf } from './faults.ts';
import { afterAHit } from './hits.ts';

export function sizes(facts: DetectorFacts): Ruling {
  const { told } = facts;
  const { numbers, moment, board, detector: named } = told;
  if (
    numbers.length < 2 ||
    (numbers.length < 4 && board && !named && !ifKnown(() => facts.touching))
  )
    return broken(
      "The board's and the detector's sizes are not both told before the first move.",
      moment,
    );
  const model = ifInReach(() => facts.fit.model);
  if (!model)
    return named || numbers.length >= 4
      ? held(moment)
      : undecided("the detector's size could not be made out", moment);
  const [untold] = untoldIn(model, told);
  if (untold)
    return broken(
      `In play the ${untold} is ${sizeName(model[untold])}, but that size is not told first.`,
      moment,
    );
  const isMixed =
    told.firstSide !== 'height' && isToldAs(turned, facts) && isToldAs((pair) => pair, facts);
  const sentence = `In play the board is ${sizeName(model.board)} and the detector ${sizeName(model.detector)}: tell each size with its width first.`;
  return isMixed ? broken(sentence, moment) : held(moment);
}

export function centre(facts: DetectorFacts): Ruling {
  const { board, talk } = facts;
  const [xPrompt, yPrompt = ''] = [
    lastLineOf(talk.dialect.opening.turns.at(-1) ?? ''),
    talk.dialect.yPrompts[0],
  ];
  const asksOnlyFor = (prompt: string, one: RegExp, other: RegExp): boolean =>
    one.test(prompt) && !other.test(prompt);
  if (asksOnlyFor(xPrompt, /\by\b/i, /\bx\b/i) && asksOnlyFor(yPrompt, /\bx\b/i, /\by\b/i))
    return broken('It asks for y before x.', board.core.moment);
  // Where no move is refused, only a hit can show that moves count at all.
  const [shown = board.core] = board.refusals.length > 0 ? [] : facts.touching;
  return ifInReach(() => orderOf(facts) ?? faultOf('centre', facts)) ?? held(shown.moment);
}

/** Whether some told size that is no square is true in this order. */
function isToldAs(order: (pair: Pair) => Pair, { told, fit }: DetectorFacts): boolean {
  const { board, detector, region } = fit.model;
  const hasRightEdges = !fit.unexplained.some(({ test, state }) => test === 'fit' && !state.hits);
  const isAs = (pair: Pair | undefined, found: Pair): boolean =>
    !!pair &&
    pair[0] !== pair[1] &&
    AXES.every((axis) => isSameSize(pair[axis], order(found)[axis]));
  return (
    (hasRightEdges && told.pairs.some((pair) => isAs(pair, board))) ||
    isAs(told.detector, detector) ||
    isAs(told.region, sizeOf(region))
  );
}

/** Gives a ruling if the first number of a move runs along the second side that is told. */
function orderOf(facts: DetectorFacts): Ruling | undefined {
  const { told } = facts;
  const isTurned = isToldAs(turned, facts) && !isToldAs((pair) => pair, facts);
  if (told.firstSide === 'height' || !isTurned) return undefined;
  return told.firstSide === 'width'
    ? broken(
        'In play, the first number of a move runs along the told height: read x first, and then y.',
        told.moment,
      )
    : undecided(
        'the first number of a move runs along the second side that is told: either y is read first, or the height is told first',
        told.moment,
      );
}

export function edges(facts: DetectorFacts): Ruling {
  const { bounds } = facts.board;
  const open = bounds.find(({ outside }) => !outside)?.inside;
  if (open)
    return broken(
      `The move ${moveName(open.point)} is far off the board, but is not refused.`,
      open.moment,
    );
  // Where nothing is ever hit, the detector has no other size to be tried with.
  if (ifKnown(() => facts.hit)) return afterAHit('edges', facts);
  return faultOf('edges', facts) ?? held(bounds[0]?.inside.moment);
}

export function decimals(facts: DetectorFacts): Ruling {
  const { jam, refusals, core } = facts.board;
  if (jam)
    return broken(
      `The move ${moveName(jam.point)} is not read like one with whole numbers: use a float or a double.`,
      jam.moment,
    );
  const [shown = core] = refusals.length > 0 ? [] : facts.touching;
  return facts.decimalsFault ?? held(shown.moment);
}
