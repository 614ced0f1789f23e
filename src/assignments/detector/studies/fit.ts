// The detector and the region that explain the most. No one clue is trusted, since each may be the fault.
import { CannotTell } from '../../../judging/rules/facts.ts';
import { type Bound, boundOn, endsOf, type Grain, isAt, placeOf } from '../bounds.ts';
import {
  type Axis,
  isSameSize,
  type Pair,
  perAxis,
  SIDES,
  type Side,
  type Span,
  widthOf,
  type Zone,
} from '../geometry.ts';
import type { Board } from './board.ts';
import { type Target, toldAtEachHit } from './target.ts';
import type { Told } from './told.ts';

export interface Fit {
  readonly detector: Pair;
  /** If a move is the detector's centre. */
  readonly region: Zone | undefined;
  /** The sides of it that lie too near an edge for any first move to show them. */
  readonly unseen: readonly Side[];
}

type Ends = Readonly<Record<keyof Span, Bound | undefined>>;

/** What is known of one axis. */
interface Clues {
  readonly axis: Axis;
  readonly told: Told;
  readonly toldAtHits: readonly number[];
  readonly valid: Ends;
  readonly touch: Ends;
  readonly win: Ends;
  /** The valid moves, if any of them hits. */
  readonly room: Span | undefined;
  readonly grain: Grain;
}

/** The detector's size on that axis, and the region's span. */
interface Candidate {
  readonly size: number;
  readonly span: Span | undefined;
}

type Ballot = readonly [votes: number, isGiven: boolean | undefined];

export function fitOf(told: Told, board: Board, target: Target | undefined, grain: Grain): Fit {
  const clues = perAxis((axis): Clues => {
    const endsAmong = (bounds: readonly Bound[] = []): Ends => ({
      low: boundOn(bounds, { axis, end: 'low' }),
      high: boundOn(bounds, { axis, end: 'high' }),
    });
    return {
      ...{ axis, told, grain, toldAtHits: target ? toldAtEachHit(target) : [] },
      ...{
        valid: endsAmong(board.bounds),
        touch: endsAmong(target?.touch),
        win: endsAmong(target?.win),
      },
      room: target && board.zone[axis],
    };
  });
  const [x, y] = clues.map(likeliestCandidate);
  if (!x || !y) throw new CannotTell("the detector's size could not be made out");
  const region: Zone | undefined = x.span && y.span && [x.span, y.span];
  const unseen = SIDES.filter(({ axis, end }) => {
    const isTold = region && isSameSize(widthOf(region[axis]), told.region?.[axis]);
    return !isTold && !clues[axis].touch[end] && !clues[axis].win[end === 'low' ? 'high' : 'low'];
  });
  return { detector: [x.size, y.size], region, unseen };
}

function likeliestCandidate(clues: Clues): Candidate | undefined {
  const votesFor = (candidate: Candidate): number =>
    [...sizeBallots(candidate, clues), ...spanBallots(candidate, clues)].reduce(
      (sum, [votes, isGiven]) => sum + (isGiven ? votes : 0),
      0,
    );
  return sizesFrom(clues)
    .flatMap((size) => [...spansFrom(clues, size), undefined].map((span) => ({ size, span })))
    .sort((one, other) => votesFor(other) - votesFor(one))[0];
}

function sizeBallots(
  { size }: Candidate,
  { axis, told, toldAtHits, valid, grain }: Clues,
): Ballot[] {
  const isNamed = isAmong(told.detector, size);
  return [
    [2.5, isNamed],
    [1.5, isAt(valid.low, size / 2, grain)],
    [1, isAmong(toldAtHits, size / 2)],
    [0.8, !isNamed && isAmong(told.numbers, size)],
    [0.7, told.numbers.some((side) => side > size && isAt(valid.high, side - size / 2, grain))],
    [0.1, told.detector?.[axis] === size],
  ];
}

function spanBallots(
  { size, span }: Candidate,
  { axis, told, touch, win, grain }: Clues,
): Ballot[] {
  if (!span) return [];
  const { low, high } = span;
  const [width, half] = [widthOf(span), size / 2];
  const isNamed = isAmong(told.region, width);
  const isExactly = (bound: Bound | undefined, which: 0 | 1, value: number): boolean | undefined =>
    bound && endsOf(bound, grain)[which] === value;
  return [
    [1.2, isNamed],
    [1.1, isAt(touch.low, low - half, grain)],
    [1.1, isAt(touch.high, high + half, grain)],
    [1, isAt(win.low, high - half, grain)],
    [1, isAt(win.high, low + half, grain)],
    [0.4, !isNamed && isAmong(told.numbers, width)],
    [0.3, isSameSize(width, told.region?.[axis])],
    [0.1, width <= size],
    // Among whole numbers, a cover mostly includes its bound, and an overlap mostly does not.
    [0.06, isExactly(win.low, 0, high - half)],
    [0.06, isExactly(win.high, 0, low + half)],
    [0.03, isExactly(touch.low, 1, low - half)],
    [0.03, isExactly(touch.high, 1, high + half)],
    [0.01, low % 5 === 0],
    [0.01, high % 5 === 0],
  ];
}

function sizesFrom({ told, toldAtHits, valid, touch, win, room, grain }: Clues): number[] {
  const gaps = (from: Bound | undefined, to: Bound | undefined): number[] =>
    placesOf(to, grain).flatMap((high) => placesOf(from, grain).map((low) => high - low));
  const sizes = [
    ...(told.detector ?? []),
    ...gaps(touch.low, win.high),
    ...gaps(win.low, touch.high),
    ...[...placesOf(valid.low, grain), ...toldAtHits].map((half) => 2 * half),
    ...(room ? told.numbers : []),
  ];
  return [...new Set(sizes.map((size) => Number(size.toFixed(4))))].filter(
    (size) => size > grain.slack,
  );
}

function spansFrom({ told, touch, win, room, grain }: Clues, size: number): Span[] {
  const shifted = (bound: Bound | undefined, by: number): number[] =>
    placesOf(bound, grain).map((place) => place + by);
  const lows = [...shifted(touch.low, size / 2), ...shifted(win.high, -size / 2)];
  const highs = [...shifted(touch.high, -size / 2), ...shifted(win.low, size / 2)];
  // A side that no move can get beyond may lie on the board's edge.
  if (room && !touch.low) lows.push(Math.max(room.low - size / 2, 0));
  if (room && !touch.high) highs.push(room.high + size / 2, room.high);
  const widths = told.region ?? [];
  return [
    ...lows.flatMap((low) =>
      [...highs, ...widths.map((width) => low + width)].map((high) => ({ low, high })),
    ),
    ...highs.flatMap((high) => widths.map((width) => ({ low: high - width, high }))),
  ].filter(({ low, high }) => low < high);
}

/** Among whole numbers, either end of a bound may be its place. */
function placesOf(bound: Bound | undefined, grain: Grain): number[] {
  if (!bound) return [];
  return grain.step < 1 ? [placeOf(bound, grain)] : endsOf(bound, grain);
}

function isAmong(numbers: readonly number[] | undefined, value: number): boolean {
  return numbers?.some((number) => isSameSize(number, value)) === true;
}
