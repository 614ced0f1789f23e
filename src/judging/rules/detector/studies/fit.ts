// The detector and the region that explain the most. No one clue is trusted, since each may be the fault.
import { CannotTell } from '../../facts.ts';
import { type Bound, boundOn, endsOf, type Grain, isAt, placeOf } from '../bounds.ts';
import {
  type Axis,
  type Pair,
  perAxis,
  SIDES,
  type Side,
  type Span,
  widthOf,
  type Zone,
} from '../geometry.ts';
import type { Board } from './board.ts';
import type { Target } from './target.ts';
import type { Told } from './told.ts';

export interface Fit {
  readonly detector: Pair;
  /** If a move is the detector's centre. */
  readonly region: Zone | undefined;
  /** The sides of it that lie too near an edge for any first move to show them. */
  readonly unseen: readonly Side[];
}

const VOTES = {
  namedAsDetector: 2.5,
  namedAsRegion: 1.2,
  toldAtAll: 0.8,
  halfToldAtAHit: 1,
  lowEdge: 1.5,
  highEdge: 0.7,
  touchBound: 1.1,
  winBound: 1,
  inItsPlace: 0.1,
  coverable: 0.1,
  usualWay: 0.06,
  roundNumber: 0.01,
};

type Ballot = [votes: number, isGiven: boolean | undefined];

interface Clues {
  readonly told: Told;
  readonly board: Board;
  readonly target: Target | undefined;
  readonly grain: Grain;
}

export function fitOf(clues: Clues): Fit {
  const [x, y] = perAxis((axis) => bestOn(axis, clues));
  if (!x || !y) throw new CannotTell("the detector's size could not be made out");
  const region: Zone | undefined = x.span && y.span && [x.span, y.span];
  const { touch = [], win = [] } = clues.target ?? {};
  const unseen = SIDES.filter(({ axis, end }) => {
    const isTold =
      region && Math.abs(widthOf(region[axis]) - (clues.told.region?.[axis] ?? 0)) < 0.06;
    return (
      !isTold &&
      !boundOn(touch, { axis, end }) &&
      !boundOn(win, { axis, end: end === 'low' ? 'high' : 'low' })
    );
  });
  return { detector: [x.size, y.size], region, unseen };
}

function bestOn(
  axis: Axis,
  { told, board, target, grain }: Clues,
): { size: number; span?: Span } | undefined {
  const endsOn = (bounds: readonly Bound[] = []): (Bound | undefined)[] =>
    (['low', 'high'] as const).map((end) => boundOn(bounds, { axis, end }));
  const [[validLow, validHigh], [touchLow, touchHigh], [winLow, winHigh]] = [
    endsOn(board.bounds),
    endsOn(target?.touch),
    endsOn(target?.win),
  ];
  const valuesOf = (bound: Bound | undefined): number[] =>
    !bound ? [] : grain.step < 1 ? [placeOf(bound, grain)] : endsOf(bound, grain);
  const gaps = (from: Bound | undefined, to: Bound | undefined): number[] =>
    valuesOf(to).flatMap((high) => valuesOf(from).map((low) => high - low));
  const isAmong = (numbers: readonly number[] | undefined, value: number): boolean =>
    numbers?.some((number) => Math.abs(number - value) < 0.06) === true;
  // The region's new size differs from hit to hit, and the detector's does not.
  const hits = target?.answers.filter(({ kind }) => kind === 'hit') ?? [];
  const toldAtHits = hits[0]?.numbers.filter((number) =>
    hits.every(({ numbers }) => numbers.includes(number)),
  );

  const votesFor = (size: number, span: Span | undefined): number => {
    const half = size / 2;
    const width = span ? span.high - span.low : Number.NaN;
    const ballots: Ballot[] = [
      [VOTES.namedAsDetector, isAmong(told.detector, size)],
      [VOTES.inItsPlace, told.detector?.[axis] === size],
      [VOTES.toldAtAll, !isAmong(told.detector, size) && isAmong(told.numbers, size)],
      [VOTES.halfToldAtAHit, isAmong(toldAtHits, half)],
      [VOTES.lowEdge, isAt(validLow, half, grain)],
      [
        VOTES.highEdge,
        told.numbers.some((side) => side > size && isAt(validHigh, side - half, grain)),
      ],
      [VOTES.namedAsRegion, isAmong(told.region, width)],
      [VOTES.toldAtAll / 2, !isAmong(told.region, width) && isAmong(told.numbers, width)],
      [3 * VOTES.inItsPlace, isAmong(told.region?.slice(axis, axis + 1), width)],
      [VOTES.coverable, width <= size],
      ...(span ? spanBallots(span, half) : []),
    ];
    return ballots.reduce((sum, [votes, isGiven]) => sum + (isGiven ? votes : 0), 0);
  };
  const spanBallots = ({ low, high }: Span, half: number): Ballot[] => [
    [VOTES.touchBound, isAt(touchLow, low - half, grain)],
    [VOTES.touchBound, isAt(touchHigh, high + half, grain)],
    [VOTES.winBound, isAt(winLow, high - half, grain)],
    [VOTES.winBound, isAt(winHigh, low + half, grain)],
    // Among whole numbers, a cover mostly includes its bound, and an overlap mostly does not.
    [VOTES.usualWay, winLow?.inside.point[axis] === high - half],
    [VOTES.usualWay, winHigh && grain.asRead(winHigh.inside.point[axis]) === low + half],
    [
      VOTES.usualWay / 2,
      touchLow?.outside && grain.asRead(touchLow.outside.point[axis]) === low - half,
    ],
    [VOTES.usualWay / 2, touchHigh?.outside?.point[axis] === high + half],
    [VOTES.roundNumber, low % 5 === 0],
    [VOTES.roundNumber, high % 5 === 0],
  ];

  const spansFor = (size: number): Span[] => {
    const shiftedBy = (bound: Bound | undefined, by: number): number[] =>
      valuesOf(bound).map((value) => value + by);
    const lows = [...shiftedBy(touchLow, size / 2), ...shiftedBy(winHigh, -size / 2)];
    const highs = [...shiftedBy(touchHigh, -size / 2), ...shiftedBy(winLow, size / 2)];
    const widths = told.region ?? [];
    // A side that no move can get beyond is taken to lie on the board's edge.
    if (target && !touchLow) lows.push(Math.max(board.zone[axis].low - size / 2, 0));
    if (target && !touchHigh) highs.push(board.zone[axis].high + size / 2, board.zone[axis].high);
    return [
      ...lows.flatMap((low) =>
        [...highs, ...widths.map((width) => low + width)].map((high) => ({ low, high })),
      ),
      ...highs.flatMap((high) => widths.map((width) => ({ low: high - width, high }))),
    ].filter(({ low, high }) => low < high);
  };

  const sizes = [
    ...(told.detector ?? []),
    ...gaps(touchLow, winHigh),
    ...gaps(winLow, touchHigh),
    ...valuesOf(validLow).map((low) => 2 * low),
    ...(target ? told.numbers : []),
    ...(toldAtHits ?? []).map((half) => 2 * half),
  ].map((size) => Number(size.toFixed(4)));
  const candidates = [...new Set(sizes)]
    .filter((size) => size > grain.slack)
    .flatMap((size) =>
      [...spansFor(size), undefined].map((span) => ({ size, span, votes: votesFor(size, span) })),
    );
  return candidates.sort((one, other) => other.votes - one.votes)[0];
}
