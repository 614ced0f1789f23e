import type { Fit } from './fit.ts';
import { type Kinds, touches } from './kinds.ts';
import { afterHit, type Model, validZone } from './model.ts';
import type { Point } from './talk.ts';
import {
  boundary,
  clamped,
  grown,
  middleOf,
  perAxis,
  SIDES,
  typable,
  withValue,
  type Zone,
} from './zones.ts';

type Side = (typeof SIDES)[number];

const MOST_CUTS = 3;

/**
 * Near the board's edge, a side of the region lies beyond the valid moves. With no win to go by, it is
 * found after partial hits, since the halved detector goes closer to the edge.
 */
export async function withHiddenSides(kinds: Kinds, fit: Fit): Promise<Fit> {
  if (fit.isSure || fit.wins) return fit;
  const { valid } = kinds.board;
  const hidden = SIDES.filter(({ axis, end }) => fit.hits[axis][end] === valid[axis][end]);
  let { model } = fit;
  for (const side of hidden) {
    const place = await placeOf(side, kinds, model);
    if (place === undefined) return fit;
    model = withSide(model, side, place);
  }
  return { ...fit, model, isSure: hidden.length > 0 };
}

function withSide(model: Model, { axis, end }: Side, place: number): Model {
  const { region } = model;
  return {
    ...model,
    region: perAxis((each) => (each === axis ? { ...region[each], [end]: place } : region[each])),
  };
}

async function placeOf(side: Side, kinds: Kinds, model: Model): Promise<number | undefined> {
  const { axis, end, sign } = side;
  const { grain } = kinds.board;
  const roomIn = (now: Model): Zone =>
    perAxis((each) => grown(validZone(now)[each], -2 * grain.margin));
  const moveAt = (now: Model, value: number): Point => {
    const middle = perAxis((each) => clamped(middleOf(now.region[each]), roomIn(now)[each]));
    return typable(withValue(middle, axis, value), grain);
  };

  const cuts: Point[] = [];
  const isTouch = async (point: Point): Promise<boolean> =>
    touches((await kinds.try([...cuts, point])).kind);
  for (let now = withSide(model, side, model.board[axis][end]); cuts.length <= MOST_CUTS; ) {
    // Against the edge, the detector does not cut the hidden side.
    const atEdge = moveAt(now, roomIn(now)[axis][end]);
    const { kind } = await kinds.try([...cuts, atEdge]);
    const from = moveAt(now, now.region[axis][end === 'low' ? 'high' : 'low']);
    if (kind === 'miss' && (await isTouch(from)))
      return (
        (await boundary(isTouch, from, axis, atEdge[axis], grain)) - (sign * now.detector[axis]) / 2
      );
    if (kind !== 'hit') break;
    cuts.push(atEdge);
    now = afterHit(now, atEdge);
  }
  return undefined;
}
