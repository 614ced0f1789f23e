// Where the valid, the hitting and the winning moves lie, measured without a model.
import { range } from '../../../judging/rules/reading.ts';
import type { Asker, Position } from '../asker.ts';
import { type Bound, typable, WHOLE_NUMBERS, zoneOf } from '../bounds.ts';
import {
  type Axis,
  centreOf,
  grown,
  type Point,
  pairsOf,
  perAxis,
  shared,
  widthOf,
} from '../geometry.ts';
import { type Answer, touches } from '../kinds.ts';
import type { Test } from '../model.ts';
import { EVERYWHERE } from '../talk.ts';
import type { Board } from './board.ts';
import { spread } from './scan.ts';

/** The four bounds of each test's moves, or none where no move passes it. */
export type Outline = Position & Record<Test, readonly Bound[]>;

const MOVES_AROUND = { first: 96, later: 32, ifItHangs: 16 };

const isWin = ({ kind }: Answer): boolean => kind === 'win';
const isValid = ({ kind }: Answer): boolean => kind !== 'invalid';

/** Of the game after these hits. Some of the `likely` moves should find the region. */
export async function outlineOf(
  hits: readonly Point[],
  likely: readonly Point[],
  asker: Asker,
  board: Board,
): Promise<Outline> {
  const [{ zone }, { grain }] = [board, asker];
  const answers = await asker.each(hits, [board.core.point]);
  const search = (isInside: typeof isWin, isStart = isInside, limits = zone): Promise<Bound[]> =>
    asker.boundsOf({ hits, answers: answers.filter(isStart) }, isInside, limits);
  const fit = await search(isValid, isValid, EVERYWHERE);
  answers.push(...(await asker.each(hits, likely)));
  // Wins may stray far from the region, so the search sets out from the partial hits.
  let isStart = (each: Answer): boolean => touches(each) && !isWin(each);
  const searchHits = (): Promise<Bound[]> => search(touches, isStart);
  const misses = answers.filter(({ kind }) => kind === 'miss').map(({ point }) => point);
  if (misses.length > 0 && (await searchHits()).filter(({ outside }) => !outside).length === 4) {
    // With hits in the far corners, the misses form a cross, and the region is where its arms meet.
    const lowest = (axis: Axis): Point =>
      misses.sort((one, other) => one[axis] - other[axis])[0] as Point;
    const middle = await asker.each(hits, [[lowest(1)[0], lowest(0)[1]]]);
    answers.push(...middle);
    if (middle.some(touches)) isStart = (each) => middle.includes(each);
  }
  const box = zoneOf(await searchHits(), grain) ?? zoneOf(await search(isWin), grain);
  if (box) {
    // The cover is in the middle of the hits or, where an edge cuts them short, at that edge.
    const spots = pairsOf(
      ...perAxis((axis) => [centreOf(box)[axis], box[axis].low, box[axis].high]),
    );
    // Where some overlaps are missed, the first search may have stopped at a gap.
    const hangs = answers.some(({ mishap }) => mishap === 'hang');
    const count = MOVES_AROUND[hangs ? 'ifItHangs' : hits.length > 0 ? 'later' : 'first'];
    const margin = perAxis((axis) => widthOf(box[axis]) / 2);
    const wider = spread(shared(zone, grown(box, margin)), range(count), grain);
    answers.push(
      ...(await asker.each(hits, [...spots, typable(centreOf(box), WHOLE_NUMBERS), ...wider])),
    );
  }
  return { hits, answers, fit, overlap: await searchHits(), cover: await search(isWin) };
}
