// What is told of the board, and how a move is placed on it.
import { ifKnown } from '../../../judging/rules/facts.ts';
import { broken, held, type Ruling, undecided } from '../../../judging/rules/ruling.ts';
import { type Bound, type Grain, isAt } from '../bounds.ts';
import {
  AXES,
  isSameSize,
  moveName,
  type Pair,
  perAxis,
  sizeName,
  spelled,
  widthOf,
  type Zone,
} from '../geometry.ts';
import type { DetectorFacts } from '../studies/index.ts';
import { reachOf } from '../studies/terms.ts';
import { lastLineOf } from '../talk.ts';

export function sizes(facts: DetectorFacts): Ruling {
  const { numbers, moment, board, detector: named } = facts.told;
  if (numbers.length < 2 || (numbers.length < 4 && board && !named && !ifKnown(() => facts.target)))
    return broken(
      "The board's and the detector's sizes are not both told before the first move.",
      moment,
    );
  const { detector } = ifKnown(() => facts.fit) ?? {};
  if (!detector)
    return named || numbers.length >= 4
      ? held(moment)
      : undecided("the detector's size could not be made out", moment);

  // An int that is halved loses the odd 1.
  const isTold = (size: number): boolean =>
    numbers.some((told) => isSameSize(told, size) || (told % 2 === 1 && told - 1 === size));
  if (!detector.every(isTold))
    return broken(
      `In play the detector is ${sizeName(detector)}, but that size is not told first.`,
      moment,
    );
  const { told, real } = facts.sides;
  if (!told) return broken("The board's size is not told before the first move.", moment);
  if (AXES.every((axis) => real[axis] === told[axis])) return held(moment);
  const found = perAxis((axis) => real[axis] ?? told[axis]);
  return broken(
    `In play the board is ${sizeName(found)}, but that size is not told first.`,
    moment,
  );
}

export function centre(facts: DetectorFacts): Ruling {
  const { board, talk, told } = facts;
  const [xPrompt, yPrompt = ''] = [
    lastLineOf(talk.dialect.opening.turns.at(-1) ?? ''),
    talk.dialect.yPrompts[0],
  ];
  const asksOnlyFor = (prompt: string, one: RegExp, other: RegExp): boolean =>
    one.test(prompt) && !other.test(prompt);
  if (asksOnlyFor(xPrompt, /\by\b/i, /\bx\b/i) && asksOnlyFor(yPrompt, /\bx\b/i, /\by\b/i))
    return broken('It asks for y before x.', board.core.moment);
  // Where no move is refused, only a hit can show that moves count at all.
  const [shown] = board.refusals.length > 0 ? board.bounds : facts.target.touch;

  if (ifKnown(() => facts.sides.isTransposed))
    return broken(
      'In play, the first number of a move runs along the told height: read x first, and then y.',
      told.moment,
    );
  if (ifKnown(() => facts.sides.mayBeTransposed))
    return undecided(
      'the first number of a move runs along the second side that is told: either y is read first, or the height is told first',
      told.moment,
    );
  if (ifKnown(() => facts.anchor)?.some((share) => share !== 0.5)) {
    const moment = ifKnown(() => facts.halving.aftermaths[0].hit.moment) ?? board.core.moment;
    return broken('In play, a move is a corner of the detector: make it the centre.', moment);
  }
  return held(shown?.inside.moment);
}

export function edges(facts: DetectorFacts): Ruling {
  const { board, decimals } = facts;
  const open = board.bounds.find(({ outside }) => !outside);
  if (open)
    return broken(
      `The move ${moveName(open.inside.point)} is far off the board, but is not refused.`,
      open.inside.moment,
    );

  const { fit, anchor, sides } = facts;
  const first = reachOf(fit.detector, anchor);
  const faultAmong = (bounds: readonly Bound[], reach: Zone): Ruling | undefined =>
    bounds.map((bound) => edgeFault(bound, reach, sides.real, decimals.grain)).find(Boolean);
  const fault = faultAmong(board.bounds, first);
  const halving = ifKnown(() => facts.halving);
  // Whole numbers measure a wrong size too roughly to hold the edges against it.
  const isUnsure =
    decimals.grain.step === 1 &&
    AXES.some(
      (axis) =>
        halving?.size[axis] !== fit.detector[axis] / 2 &&
        halving?.size[axis] !== fit.detector[axis],
    );
  if (fault || !halving || isUnsure) return fault ?? held(board.bounds[0]?.inside.moment);

  // A wrong size is charged to `halve`, so on each axis that size will do as well as the right one.
  const own = reachOf(
    perAxis((axis) => halving.size[axis] ?? fit.detector[axis] / 2),
    anchor,
  );
  const due = reachOf(
    perAxis((axis) => fit.detector[axis] / 2),
    anchor,
  );
  const later = halving.aftermaths[0].valid.filter((bound) => faultAmong([bound], due));
  return faultAmong(later, own) ?? held(board.bounds[0]?.inside.moment);
}

function edgeFault(
  bound: Bound,
  reach: Zone,
  sides: Pair<number | undefined>,
  grain: Grain,
): Ruling | undefined {
  const { side, inside, outside } = bound;
  const edge = side.end === 'low' ? 0 : sides[side.axis];
  if (edge === undefined) return undefined;
  const due = edge - reach[side.axis][side.end];
  if (isAt(bound, due, grain)) return undefined;

  const sticksOut = !outside || side.outward * (inside.point[side.axis] - due) > 0;
  const { point, moment } = sticksOut ? inside : outside;
  const detector = `With the move ${moveName(point)}, the ${sizeName(perAxis((axis) => widthOf(reach[axis])))} detector`;
  const place = `${'xy'[side.axis]} = ${spelled(edge)}`;
  return sticksOut
    ? broken(
        `${detector} sticks out over the edge at ${place}, but the move is not refused.`,
        moment,
      )
    : broken(`${detector} stays inside the edge at ${place}, but the move is refused.`, moment);
}

export function decimals(facts: DetectorFacts): Ruling {
  const { jam } = facts.board;
  if (jam)
    return broken(
      `The move ${moveName(jam.point)} is not read like one with whole numbers: use a float or a double.`,
      jam.moment,
    );
  const { dropped, used } = facts.decimals;
  const spoilt = ifKnown(() => facts.spoilt);
  if (spoilt)
    return broken(
      `The move ${moveName(spoilt.point)} lies between two that hit, but its decimals get it another answer.`,
      spoilt.moment,
    );
  if (dropped) {
    const { reply, readAs } = dropped;
    return broken(
      `In the move ${moveName(reply.point)}, the decimals are dropped: it counts as ${readAs}.`,
      reply.moment,
    );
  }
  return held((used ?? facts.target.touch[0])?.inside.moment);
}
