// The same hit again and again, just inside a corner of the region. Each halves the detector and never covers.
import { range } from '../../../judging/rules/reading.ts';
import type { Asker } from '../asker.ts';
import { typable } from '../bounds.ts';
import { AXES, clamped, type Point, perAxis, widthOf, withValue } from '../geometry.ts';
import { type Answer, touches } from '../kinds.ts';
import { afterHit, cutOf, dueFor, marginOf, type State, touchZoneOf } from '../model.ts';
import type { Board } from './board.ts';

/** A move that touches the region only if the detector is larger, or misses only if it is smaller, than due. */
export interface Misfit {
  readonly hits: number;
  readonly state: State;
  readonly answer: Answer;
}

/** The corner of the region that is furthest inside the valid moves. */
export function cornerMoveOf(
  { region, reaches: [reach] }: State,
  { zone }: Board,
  asker: Asker,
): Point {
  const point = perAxis((axis) => {
    const shift = (reach[axis].low + reach[axis].high) / 2;
    const { low, high } = region[axis];
    const isLowBetter = low - zone[axis].low > zone[axis].high - high;
    const inset = Math.min(asker.grain.step, widthOf(region[axis]) / 4);
    return clamped(isLowBetter || shift > 0 ? low + inset : high - inset, zone[axis]);
  });
  return typable(point, asker.grain);
}

/** Looks at the detector's size after the second hit and later ones, at an end that they all keep. */
export async function findLaterMisfit(
  asker: Asker,
  board: Board,
  first: State,
  attempts: number,
): Promise<Misfit | undefined> {
  const { grain } = asker;
  const hits: Point[] = [];
  let state: State | undefined = first;
  const lies = perAxis((axis) =>
    first.region[axis].low - board.zone[axis].low > board.zone[axis].high - first.region[axis].high
      ? 'low'
      : 'high',
  );
  for (const count of range(Math.min(first.reaches.length - 1, attempts - 2), 1)) {
    const cut: Point = cutOf(lies, [0.7, 0.7], state, board.zone, grain);
    const [answer] = await asker.each(hits, [cut]);
    if (dueFor(cut, state, grain) !== 'hit' || answer?.kind !== 'hit' || answer.isOver) break;
    hits.push(cut);
    state = afterHit(cut, state);
    if (!state) break;

    const [now, touch] = [state, touchZoneOf(state)];
    const near = cutOf(lies, [0.3, 0.3], now, board.zone, grain);
    const distance = marginOf(grain) + grain.step;
    const probes = AXES.flatMap((axis) =>
      [-distance, distance].map((by) =>
        typable(withValue(near, axis, touch[axis][lies[axis]] + by), grain),
      ),
    );
    const wrong = (await asker.each(hits, probes)).find((each) => {
      const due = dueFor(each.point, now, grain);
      return due && each.kind !== 'invalid' && touches(each) === (due === 'miss');
    });
    // What goes wrong after one hit is the region's fault, since that halving was measured.
    if (wrong) return count > 1 ? { hits: count, state: now, answer: wrong } : undefined;
  }
  return undefined;
}
