// The sizes, and where a move is valid.
import { broken, held, ifKnown, lastMomentOf, type Outcome, undecided } from '../finding.ts';
import { describeEnd } from '../player.ts';
import type { Kinds } from './kinds.ts';
import { afterHit, type Model, predict, sizeOf } from './model.ts';
import type { DetectorStudy } from './study.ts';
import { FAR, type Point, type Reply } from './talk.ts';
import { nearest, type Told, tellingOf } from './told.ts';
import {
  AXES,
  centreOf,
  clamped,
  numberName,
  perAxis,
  pointName,
  SIDES,
  typable,
  withValue,
} from './zones.ts';

export const sizeName = (size: Point): string => size.map(numberName).join(' x ');

/** The board's size by play. Where a told size is one usual slip away from that, the slip is in the edges. */
async function boardSize({ board, detector, told }: DetectorStudy): Promise<Point | undefined> {
  const [{ valid, grain }, size, numbers] = [await board(), await detector(), await told()];
  const slack = 2 * grain.margin;
  const played = perAxis((axis) => valid[axis].high + size[axis] / 2);
  const [pair = sideBySide(numbers, played[0], size)] = numbers.pairs.toSorted(
    (one, other) => other[0] * other[1] - one[0] * one[1],
  );
  const usesOneSide =
    pair &&
    pair[0] !== pair[1] &&
    Math.abs(played[0] - played[1]) <= slack &&
    nearest(pair, played[0], slack) !== undefined;
  if (
    usesOneSide &&
    !numbers.pairs.some(([one, other]) => one === other && Math.abs(one - played[0]) <= slack)
  )
    return pair;
  if (tellingOf(numbers, played, slack))
    return perAxis((axis) => nearest(numbers.all, played[axis], slack) ?? played[axis]);
  // The largest pair may be the detector's or the region's, if the board is told in other words.
  const isBoardPair =
    pair &&
    AXES.every((axis) =>
      valid[axis].high >= FAR
        ? pair[axis] > size[axis] + slack
        : Math.abs(pair[axis] - played[axis]) <= size[axis],
    );
  const meant = perAxis((axis) => {
    const { high } = valid[axis];
    if (high >= FAR) return isBoardPair ? pair[axis] : undefined;
    const slips = [
      played[axis],
      high,
      high + size[axis],
      high - size[axis] / 2,
      high + size[axis === 0 ? 1 : 0] / 2,
      played[axis] - 1,
      played[axis] + 1,
    ];
    return (
      slips
        .map((side) => nearest(numbers.all, side, slack))
        .find((side) => side !== undefined && side > size[axis]) ?? played[axis]
    );
  });
  return meant[0] === undefined || meant[1] === undefined ? undefined : [meant[0], meant[1]];
}

/** A side and the number next to it, if that is too large to be the detector's or the region's. */
function sideBySide({ all }: Told, side: number, detector: Point): Point | undefined {
  const at = all.findIndex((number) => Math.abs(number - side) < 0.01);
  const pairs = [all.slice(at, at + 2), all.slice(Math.max(at - 1, 0), at + 1)];
  const [one, other] =
    pairs.find((pair) => pair.length === 2 && Math.min(...pair) > Math.max(...detector)) ?? [];
  return one && other && all.lastIndexOf(all[at] ?? 0) === at ? [one, other] : undefined;
}

export async function sizes(study: DetectorStudy): Promise<Outcome> {
  const [{ talk, grain }, told] = [await study.board(), await study.told()];
  const moment = lastMomentOf(talk.opening);
  if (told.all.length < 2)
    return broken(
      "Before the first move, print the board's and the detector's width and height.",
      moment,
    );
  const [detector, board] = [await study.detector(), await boardSize(study)];
  if (!board) return undecided("the board's size could not be made out");
  const slack = Math.max(2 * grain.margin, 0.051);
  for (const [name, size] of [
    ['board', board],
    ['detector', detector],
  ] as const) {
    const telling = tellingOf(told, size, slack);
    if (telling !== 'true')
      return broken(
        `In play the ${name} is ${sizeName(size)}, but that is not what is printed before the first move.`,
        moment,
      );
  }
  return held(moment);
}

export async function centre(study: DetectorStudy): Promise<Outcome> {
  const [{ valid, grain, talk, usual }, told] = [await study.board(), await study.told()];
  const slack = 2 * grain.margin;
  const isTold = (value: number): boolean => nearest(told.all, value, slack) !== undefined;
  const known = await ifKnown(study.detector());
  const cornered = AXES.find((axis) => {
    const { low, high } = valid[axis];
    return (
      Math.abs(low) <= slack &&
      !isTold(high) &&
      (known ? [known[axis]] : told.all).some((side) => side > 0 && isTold(high + side))
    );
  });
  if (cornered !== undefined) {
    const name = cornered ? 'y' : 'x';
    const reply = (await talk.last([withValue(usual.point, cornered, 0)])) as Reply;
    return broken(
      `${name} is valid from 0 to ${numberName(valid[cornered].high)}, so it is taken for the detector's side: make it the centre.`,
      reply.moment,
    );
  }

  const [detector, board] = [await study.detector(), await boardSize(study)];
  if (board && tellingOf(told, board, slack) === 'swapped') {
    // If another oblong is told the right way round, only the board's line is wrong.
    const region = (await ifKnown(study.fitted()))?.model.region;
    const oblongs = [detector, ...(region ? [sizeOf(region)] : [])].filter(
      ([width, height]) => Math.abs(width - height) > slack,
    );
    const axis = board[0] > board[1] ? 0 : 1;
    const reply = (await talk.last([
      typable(withValue(usual.point, axis, (board[0] + board[1]) / 2), grain),
    ])) as Reply;
    if (!oblongs.some((size) => tellingOf(told, size, slack) === 'true')) {
      return broken(
        `The board is told as ${sizeName([board[1], board[0]])}, but the first number of a move goes up to ${numberName(board[0])}: read x first, then y.`,
        reply.moment,
      );
    }
  }
  const isSquare = board && Math.abs(board[0] - board[1]) <= slack;
  if (isSquare && tellingOf(told, detector, slack) === 'swapped') {
    const region = (await ifKnown(study.fitted()))?.model.region;
    if (region && tellingOf(told, sizeOf(region), slack) === 'swapped')
      return broken(
        `The detector plays as ${sizeName(detector)} and the region as ${sizeName(sizeOf(region))}, each the other way round than told: read x first, then y.`,
        usual.moment,
      );
  }
  const at = board ? told.all.findIndex((number) => Math.abs(number - board[0]) <= slack) : -1;
  const isHeightFirst =
    board &&
    board[0] !== board[1] &&
    Math.abs((told.all[at - 1] ?? 0) - board[1]) <= slack &&
    Math.abs((told.all[at + 1] ?? 0) - board[1]) > slack;
  if (isHeightFirst && told.pairs.length === 0)
    return undecided("either the board's height is told before its width, or y is read before x");
  const showsCentre = AXES.every(
    (axis) =>
      Math.abs(2 * valid[axis].low - detector[axis]) <= slack ||
      Math.abs(valid[axis].high + detector[axis] / 2 - (board?.[axis] ?? 0)) <= slack,
  );
  const isConfirmed =
    showsCentre ||
    (await ifKnown(study.trials()))?.some(
      ({ cuts, due, kind }) => cuts.length > 0 && due === 'win' && kind === 'win',
    );
  return isConfirmed
    ? held(usual.moment)
    : undecided("neither the edges nor the hits show where the detector's centre is");
}

export async function edges(study: DetectorStudy): Promise<Outcome> {
  const kinds = await study.kinds();
  const { talk, valid, usual, grain, attempts = 9 } = kinds.board;
  const open = SIDES.find(({ axis, end }) => Math.abs(valid[axis][end]) >= FAR);
  if (open) {
    const reply = (await talk.last([withValue(usual.point, open.axis, open.sign * FAR)])) as Reply;
    return broken(
      `The move ${pointName(reply.point)} is far off the board, but is not refused.`,
      reply.moment,
    );
  }
  if (AXES.every((axis) => Math.abs(valid[axis].low + valid[axis].high) < grain.margin))
    return undecided('its board has 0, 0 in the middle');
  const [detector, size] = [await study.detector(), await boardSize(study)];
  if (!size) return undecided("the board's size could not be made out");

  const fit = await ifKnown(study.fitted());
  const board = perAxis((axis) => ({ low: 0, high: size[axis] }));
  const nowhere = perAxis(() => ({ low: -FAR, high: -FAR }));
  const model: Model = {
    board,
    detector,
    region: fit?.model.region ?? nowhere,
    factor: [0.5, 0.5],
  };
  const first = await wrongEdge(kinds, model, []);
  if (first) return first;
  const second = talk.asksAgainAtOnce ? undefined : await secondOffBoardTaken(kinds);
  if (second) return second;
  if (attempts < 3) return held(usual.moment);

  const [halved, halving] = [await ifKnown(study.halved()), await ifKnown(study.halving())];
  if (!halved || !halving) return undecided('the edges could not be tried with a smaller detector');
  const shrunk = afterHit(
    { ...model, factor: perAxis((axis) => halved[axis] / detector[axis]) },
    halving.cut.point,
  );
  return (await wrongEdge(kinds, shrunk, [halving.cut.point])) ?? held(usual.moment);
}

async function secondOffBoardTaken(kinds: Kinds): Promise<Outcome | undefined> {
  for (const { axis, sign } of SIDES) {
    const far = withValue(kinds.board.usual.point, axis, sign * FAR);
    const { kind, reply } = await kinds.try([far, far]);
    if (kind !== 'invalid' && kind !== 'ended')
      return broken(
        'A second move off the board is taken: go on asking until a move is valid.',
        reply.moment,
      );
  }
  return undefined;
}

/** Just inside and outside each edge: at its ends, its middle, and level with the region. */
async function wrongEdge(
  kinds: Kinds,
  model: Model,
  cuts: readonly Point[],
): Promise<Outcome | undefined> {
  const { talk, grain } = kinds.board;
  const margin = grain.margin + (grain.isWhole ? cuts.length / 2 : 0);
  const room = perAxis((axis) => ({
    low: model.detector[axis] / 2 + 2 * margin,
    high: model.board[axis].high - model.detector[axis] / 2 - 2 * margin,
  }));
  const anchors = [
    centreOf(room),
    perAxis((axis) => room[axis].low),
    perAxis((axis) => room[axis].high),
    perAxis((axis) => clamped(centreOf(model.region)[axis], room[axis])),
  ];
  const points = anchors.flatMap((anchor) =>
    SIDES.flatMap(({ axis, end, sign }) =>
      [0, 4].map((out) =>
        typable(withValue(anchor, axis, room[axis][end] + sign * out * margin), grain),
      ),
    ),
  );
  const tried = await talk.player.each(points, (point) => kinds.try([...cuts, point]));
  for (const { kind, reply } of tried) {
    const isOff = predict(model, reply.point, margin) === 'invalid';
    const detector = `the detector of ${sizeName(model.detector)} at ${pointName(reply.point)}`;
    const when = cuts.length > 0 ? 'After a partial hit, ' : 'At first, ';
    if (reply.mishap)
      return broken(
        `${when}with ${detector} the program ${describeEnd(reply.mishap)}.`,
        reply.moment,
      );
    if (isOff && kind !== 'invalid' && kind !== 'ended')
      return broken(
        `${when}${detector} sticks out of the board, but the move is taken.`,
        reply.moment,
      );
    if (!isOff && kind === 'invalid')
      return broken(
        `${when}${detector} lies wholly on the board, but the move is refused.`,
        reply.moment,
      );
  }
  return undefined;
}

export async function decimals({ board, dropped, zones }: DetectorStudy): Promise<Outcome> {
  const { misread, talk, usual } = await board();
  if (misread)
    return broken(
      `The move ${pointName(misread.point)} is not read as two numbers: read x and y as float or double.`,
      misread.moment,
    );
  const point = await dropped();
  if (point) {
    const reply = (await talk.last([point])) as Reply;
    return broken(
      'The digits after the decimal point are not used as they should be: calculate with float or double throughout.',
      reply.moment,
    );
  }
  await zones();
  return held(usual.moment);
}
