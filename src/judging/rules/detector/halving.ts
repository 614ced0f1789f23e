import type { Fit } from './fit.ts';
import { type Kinds, touches } from './kinds.ts';
import { afterHit, type Model } from './model.ts';
import type { Point, Reply } from './talk.ts';
import { cutsOf, tryAfter } from './trials.ts';
import { AXES, boundary, clamped, middleOf, perAxis, SIDES, typable, withValue } from './zones.ts';

/** The detector after one partial hit, as each of two witnesses has it. */
export interface Halving {
  readonly cut: Reply;
  /** From where the edge now is, if the edges go by the detector at all. */
  readonly byEdges: Point | undefined;
  /** From how far off it still touches a side of the region that was not cut. */
  readonly byHits: Point | undefined;
}

export async function findHalving(kinds: Kinds, { model }: Fit): Promise<Halving | undefined> {
  const { grain, valid, usual, talk } = kinds.board;
  const tried = await tryAfter(kinds, model, [], cutsOf(model, kinds));
  const cuts = tried.filter(({ kind }) => kind === 'hit').map(({ reply }) => reply);
  // If only one branch forgets to halve, the others show what the program means to do.
  const nearEdge = typable(withValue(usual.point, 0, 0.8 * valid[0].low), grain);
  const smaller = await talk.player.each(cuts, async (each) =>
    (await kinds.try([each.point, nearEdge])).kind === 'invalid' ? [] : [each],
  );
  const [cut] = [...smaller.flat(), ...cuts];
  if (!cut) return undefined;
  return {
    cut,
    byEdges: await sizeByEdges(kinds, model, cut),
    // Near an edge, the first few cuts may leave no side of the region in sight.
    byHits:
      (await sizeByHits(kinds, model, cuts.slice(0, 3))) ?? (await sizeByHits(kinds, model, cuts)),
  };
}

async function sizeByEdges(
  kinds: Kinds,
  { detector }: Model,
  cut: Reply,
): Promise<Point | undefined> {
  const { grain, valid, usual, talk } = kinds.board;
  const isValid = async (point: Point): Promise<boolean> =>
    (await kinds.try([cut.point, point])).kind !== 'invalid';
  const sides = await talk.player.each(AXES, async (axis) =>
    Math.abs(2 * valid[axis].low - detector[axis]) > 2 * grain.margin
      ? undefined
      : 2 * (await boundary(isValid, usual.point, axis, -detector[axis], grain)),
  );
  return both(sides);
}

async function sizeByHits(
  kinds: Kinds,
  model: Model,
  cuts: readonly Reply[],
): Promise<Point | undefined> {
  const { grain, valid, talk } = kinds.board;
  const reaches = await talk.player.each(
    SIDES.flatMap((side) => cuts.map(({ point }) => ({ ...side, point }))),
    async ({ axis, end, sign, point }) => {
      const { region } = afterHit(model, point);
      const from = typable(
        perAxis((each) => clamped(middleOf(region[each]), valid[each])),
        grain,
      );
      const isTouch = async (next: Point): Promise<boolean> =>
        touches((await kinds.try([point, next])).kind);
      const isCut = Math.abs(region[axis][end] - model.region[axis][end]) > 1e-6;
      if (isCut || !(await isTouch(from))) return [];
      const far = await boundary(isTouch, from, axis, valid[axis][end], grain);
      return far === valid[axis][end]
        ? []
        : [{ axis, width: 2 * sign * (far - region[axis][end]) }];
    },
  );
  const sides = AXES.map((axis) => {
    const [width, ...others] = reaches
      .flat()
      .flatMap((each) => (each.axis === axis ? each.width : []));
    const isAbout = (other: number): boolean =>
      width !== undefined && Math.abs(other - width) <= 2 * grain.margin;
    const isConfirmed =
      others.length > 0
        ? others.every(isAbout)
        : [1, 0.5].some((share) => isAbout(share * model.detector[axis]));
    return isConfirmed ? width : undefined;
  });
  return both(sides);
}

function both([x, y]: readonly (number | undefined)[]): Point | undefined {
  return x !== undefined && y !== undefined ? [x, y] : undefined;
}
