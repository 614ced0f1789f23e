// Plays the model and the program side by side: every way to cut the region, at the first hit and the second.

import { range } from '../../../judging/rules/reading.ts';
import type { Asker } from '../asker.ts';
import { typable } from '../bounds.ts';
import {
  centreOf,
  grown,
  type Pair,
  type Point,
  perAxis,
  shared,
  widthOf,
  type Zone,
} from '../geometry.ts';
import type { Answer } from '../kinds.ts';
import { touches } from '../kinds.ts';
import {
  afterHit,
  cutOf,
  type Due,
  dueFor,
  type Lie,
  movesAround,
  type State,
  touchZoneOf,
  winZoneOf,
} from '../model.ts';
import type { Board } from './board.ts';
import { spread } from './scan.ts';
import type { Target } from './target.ts';
import { zoneOf } from './target.ts';

/** One move whose result the model is sure of. */
export interface Trial {
  readonly due: Due;
  readonly answer: Answer;
}

/** A game after some hits, and what the next move does there. */
export interface Position {
  readonly hits: readonly Point[];
  readonly state: State;
  readonly trials: readonly Trial[];
  /** Whether its region is what the replies show, and not what the hits should have left. */
  readonly isMeasured?: boolean;
}

const LIES: readonly Lie[] = ['low', 'high', 'middle'];
const ALL_LIES = LIES.flatMap((x) => LIES.map((y): [Lie, Lie] => [x, y]));
const MOST_REMEASURED = 10;
const MOVES_TO_FIND_IT = 24;
const A_FRACTION = 0.75;
const [SMALL, LARGE] = [0.3, 0.75];
/** After these, the halved detector is larger or smaller than the region on each axis. */
const SHAPES: readonly Pair[] = [
  [SMALL, SMALL],
  [LARGE, LARGE],
  [SMALL, LARGE],
  [LARGE, SMALL],
];

export async function studyPositions(
  asker: Asker,
  board: Board,
  target: Target,
  first: State,
  attempts: number,
): Promise<Position[]> {
  const { grain } = asker;
  const positions: Position[] = [];
  const validIn = (state: State): Zone =>
    grown(
      board.zone,
      perAxis((axis) =>
        Math.min(
          first.reaches[0][axis].high - state.reaches[0][axis].high,
          state.reaches[0][axis].low - first.reaches[0][axis].low,
        ),
      ),
    );

  /** Gives the positions to which its cuts lead. */
  const visit = async (
    hits: readonly Point[],
    state: State,
    shapes: readonly Pair[],
    known: readonly Answer[] = [],
  ): Promise<Omit<Position, 'trials'>[]> => {
    // The last attempt has words of its own.
    if (hits.length + 1 >= attempts && hits.length > 0) return [];
    const cuts = shapes.flatMap((shape) =>
      ALL_LIES.map((lies, index) => cutOf(lies, shape, state, validIn(state), grain, index)),
    );
    if (hits.length === 0 && grain.step < 1)
      cuts.push(
        ...cuts.slice(0, 1).map((cut) =>
          typable(
            perAxis((axis) => cut[axis] + (Number.isInteger(cut[axis]) ? A_FRACTION : 0)),
            grain,
          ),
        ),
      );
    const win = winZoneOf(state);
    const probes = [
      ...movesAround(touchZoneOf(state), state, board.zone, grain),
      ...(win.every(({ low, high }) => low <= high) && hits.length < 2
        ? movesAround(win, state, validIn(state), grain)
        : []),
      typable(centreOf(win), grain),
    ];
    const moves = distinctBy([...cuts, ...probes], String).filter((move) =>
      dueFor(move, state, grain),
    );
    const trials = [...(await asker.each(hits, moves)), ...known].flatMap((answer) => {
      const due = dueFor(
        perAxis((axis) => grain.asRead(answer.point[axis])),
        state,
        grain,
      );
      return due && answer.kind !== 'invalid' ? { due, answer } : [];
    });
    positions.push({ hits, state, trials });
    return trials.flatMap(({ due, answer: { kind, isOver, point } }) => {
      const isCut = due === 'hit' && kind === 'hit' && cuts.some((cut) => `${cut}` === `${point}`);
      const next = isCut && !isOver && afterHit(point, state);
      return next ? { hits: [...hits, point], state: next } : [];
    });
  };

  const seconds = distinctBy(
    await visit([], first, [...SHAPES, coverableShapeOf(first)], target.answers),
    ({ hits }) => `${hits}`,
  );
  const explored = new Set<string>();
  for (const { hits, state } of seconds) {
    const shape = `${winZoneOf(state).map(({ low, high }) => low < high)}`;
    const thirds = await visit(hits, state, explored.has(shape) ? [] : [[0.4, 0.4]]);
    explored.add(shape);
    for (const third of distinctBy(thirds, ({ hits }) => `${hits}`))
      await visit(third.hits, third.state, []);
  }
  return positions;
}

/** A wrong answer, where it is about the overlap and not about the cover. */
export function isOverlapFault({ due, answer: { kind } }: Trial): boolean {
  return due !== 'win' && kind !== 'win' && kind !== due && (due === 'hit' || kind === 'hit');
}

export function isCoverFault({ due, answer: { kind, isOver } }: Trial): boolean {
  return (due === 'win') !== (kind === 'win') || (kind === 'win' && !isOver);
}

/** Finds where each wrong cut has left the region, and tries the cover on that. */
export async function remeasure(
  asker: Asker,
  board: Board,
  positions: readonly Position[],
): Promise<Position[]> {
  const { grain } = asker;
  const [first] = positions;
  const cuts = positions.filter(({ hits }) => hits.length === 1);
  const isCutWrongly = positions.some(({ trials }) => trials.some(isOverlapFault));
  const wrong = cuts.filter(({ trials }) => trials.some(isOverlapFault));
  // A wrong cut can look right by chance, and then like a wrong cover.
  const suspect = cuts.filter((each) => !wrong.includes(each) && each.trials.some(isCoverFault));
  const own: Position[] = [];
  const every = Math.ceil(wrong.length / MOST_REMEASURED);
  for (const { hits, state } of isCutWrongly
    ? [...suspect.slice(0, MOST_REMEASURED), ...wrong.filter((_each, index) => index % every === 0)]
    : []) {
    const limits = shared(board.zone, touchZoneOf((first as Position).state));
    const found = await asker.each(hits, spread(limits, range(MOVES_TO_FIND_IT), board));
    const bounds = await asker.boundsOf(hits, found.filter(touches), touches, {
      limits: board.zone,
    });
    if (bounds.length === 0 || bounds.some(({ outside }) => !outside)) continue;
    const [touch, [reach]] = [zoneOf(bounds, grain), state.reaches];
    const region = perAxis((axis) => ({
      low: touch[axis].low + reach[axis].high,
      high: touch[axis].high + reach[axis].low,
    }));
    const measured = { region, reaches: state.reaches };
    const win = winZoneOf(measured);
    const probes = [
      typable(centreOf(win), grain),
      ...movesAround(win, measured, board.zone, grain),
    ];
    const trials = [...found, ...(await asker.each(hits, probes))].flatMap((answer) => {
      const due = dueFor(answer.point, measured, grain);
      return due && answer.kind !== 'invalid' ? { due, answer } : [];
    });
    own.push({ hits, state: measured, trials, isMeasured: true });
  }
  return own;
}

/** Small enough for the next detector, however that is halved. */
function coverableShapeOf({ reaches: [now, next = now] }: State): Pair {
  return perAxis((axis) => Math.min((2 * SMALL * widthOf(next[axis])) / widthOf(now[axis]), SMALL));
}

function distinctBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] {
  return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}
