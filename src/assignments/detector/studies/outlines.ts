// Where the valid, the hitting and the winning moves lie, measured without a model.
import { range } from '../../../judging/rules/reading.ts';
import type { Asker } from '../asker.ts';
import { type Bound, typable, WHOLE_NUMBERS } from '../bounds.ts';
import {
  boxAround,
  centreOf,
  grown,
  type Point,
  perAxis,
  SIDES,
  shared,
  widthOf,
  type Zone,
} from '../geometry.ts';
import { type Answer, touches } from '../kinds.ts';
import type { Test } from '../model.ts';
import { FAR } from '../talk.ts';
import type { Board } from './board.ts';
import { type Scan, spread } from './scan.ts';

/** The four bounds of each test's moves, or none where no move passes it. */
export interface Outline extends Record<Test, readonly Bound[]> {
  readonly hits: readonly Point[];
  readonly answers: readonly Answer[];
}

const MOVES_AROUND = { first: 96, later: 32, ifItHangs: 16 };
const MOST_MISSES_KEPT = 48;
const EVERYWHERE: Zone = perAxis(() => ({ low: -FAR, high: FAR }));

const isWin = ({ kind }: Answer): boolean => kind === 'win';
const isValid = ({ kind }: Answer): boolean => kind !== 'invalid';
export const boxOf = (bounds: readonly Bound[]): Zone =>
  boxAround(bounds.map(({ inside }) => inside.point));

export function outlineFirstMoves(asker: Asker, board: Board, scan: Scan): Promise<Outline> {
  const moves = scan.replies
    .filter(({ phrase }, at) => at < MOST_MISSES_KEPT || phrase !== scan.miss.phrase)
    .map(({ point }) => typable(point, asker.grain));
  return outlineOf([], moves, asker, board);
}

/** What a hit leaves of the region lies where the first moves hit. */
export function outlineAfter(
  hits: readonly Point[],
  first: Outline,
  asker: Asker,
  board: Board,
): Promise<Outline> {
  return outlineOf(
    hits,
    spread(boxOf(first.overlap), range(MOVES_AROUND.later), asker.grain),
    asker,
    board,
  );
}

async function outlineOf(
  hits: readonly Point[],
  moves: readonly Point[],
  asker: Asker,
  board: Board,
): Promise<Outline> {
  const answers: Answer[] = [];
  const ask = async (more: readonly Point[]): Promise<number> =>
    answers.push(
      ...(await asker.each(
        hits,
        more.map((move) => typable(move, asker.grain)),
      )),
    );
  const { zone } = board;
  // Wins may stray far from the region, so the search sets out from the partial hits.
  const outlineHits = (): Promise<Bound[]> =>
    asker.boundsOf(
      { hits, answers: answers.filter((each) => touches(each) && !isWin(each)) },
      touches,
      zone,
    );
  const outlineWins = (): Promise<Bound[]> =>
    asker.boundsOf({ hits, answers: answers.filter(isWin) }, isWin, zone);

  await ask([board.core.point]);
  const fit = await asker.boundsOf({ hits, answers: answers.filter(isValid) }, isValid, EVERYWHERE);
  await ask(moves);
  const rough = [...(await outlineHits()), ...(await outlineWins())];
  if (rough.length > 0) {
    // The cover is in the middle of the hits or, where an edge cuts them short, at that edge.
    const box = boxOf(rough.slice(0, SIDES.length));
    const [xs, ys] = perAxis((axis) => [centreOf(box)[axis], box[axis].low, box[axis].high]);
    await ask(xs.flatMap((x) => ys.map((y): Point => [x, y])));
    // Where some overlaps are missed, the first search may have stopped at a gap.
    const hangs = answers.some(({ mishap }) => mishap === 'hang');
    const count = MOVES_AROUND[hangs ? 'ifItHangs' : hits.length > 0 ? 'later' : 'first'];
    const margin = perAxis((axis) => widthOf(box[axis]) / 2);
    const wider = spread(shared(zone, grown(box, margin)), range(count), asker.grain);
    await ask([typable(centreOf(box), WHOLE_NUMBERS), ...wider]);
  }
  return { hits, answers, fit, overlap: await outlineHits(), cover: await outlineWins() };
}
