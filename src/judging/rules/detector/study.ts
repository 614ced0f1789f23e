import { CannotTell, ifKnown, once } from '../finding.ts';
import type { Player } from '../player.ts';
import { type Board, findBoard } from './board.ts';
import { detectorOf } from './detector-size.ts';
import { type Fit, findZones, fitModel, type Zones } from './fit.ts';
import { findHalving, type Halving } from './halving.ts';
import { withHiddenSides } from './hidden-sides.ts';
import { Kinds, touches } from './kinds.ts';
import { findTalk, type Point } from './talk.ts';
import { type Told, toldIn } from './told.ts';
import { type Trial, tryModel } from './trials.ts';
import { AXES, boundary, perAxis, SIDES, withValue } from './zones.ts';

export interface DetectorStudy {
  board(): Promise<Board>;
  /** A move that shows that decimals are read and then dropped. */
  dropped(): Promise<Point | undefined>;
  told(): Promise<Told>;
  kinds(): Promise<Kinds>;
  zones(): Promise<Zones>;
  detector(): Promise<Point>;
  fitted(): Promise<Fit>;
  halving(): Promise<Halving>;
  /** The detector after one partial hit, by the better witness. */
  halved(): Promise<Point>;
  trials(): Promise<readonly Trial[]>;
}

export function studyDetector(player: Player): DetectorStudy {
  const talk = once(() => findTalk(player));
  const told = once(async () => toldIn((await talk()).introduction));
  const fineBoard = once(async () => findBoard(await talk()));
  const fineKinds = once(async () => new Kinds(await fineBoard()));
  const fineZones = once(async () => findZones(await fineKinds(), await told()));
  const dropped = once(async () =>
    findDroppedDecimals(await fineKinds(), await ifKnown(fineZones())),
  );

  // A program that drops decimals is studied again in whole numbers, its own terms.
  const board = once(async () => ((await dropped()) ? findBoard(await talk(), true) : fineBoard()));
  const kinds = once(async () => ((await dropped()) ? new Kinds(await board()) : fineKinds()));
  const zones = once(async () =>
    (await dropped()) ? findZones(await kinds(), await told()) : fineZones(),
  );

  const detector = once(async () =>
    detectorOf(await board(), await told(), await ifKnown(zones())),
  );
  const fitted = once(async () =>
    withHiddenSides(
      await kinds(),
      fitModel(await board(), await told(), await zones(), await detector()),
    ),
  );
  const halving = once(async () => {
    const found = await findHalving(await kinds(), await fitted());
    if (!found) throw new CannotTell('no partial hit could be brought about where one is due');
    return found;
  });
  const halved = once(async () => {
    const [{ byEdges, byHits }, full, { grain }] = [
      await halving(),
      await detector(),
      await board(),
    ];
    const isAbout = (size: Point | undefined, share: number): boolean =>
      size !== undefined &&
      AXES.every((axis) => Math.abs(size[axis] - share * full[axis]) <= 2 * grain.margin);
    // A wrong region can fake a wrong reach, and edges that go by the first size an unhalved one.
    if (isAbout(byEdges, 0.5) || isAbout(byHits, 0.5)) return perAxis((axis) => full[axis] / 2);
    const size = isAbout(byEdges, 1) ? byHits : (byEdges ?? byHits);
    if (!size)
      throw new CannotTell("the detector's size after a partial hit could not be made out");
    return size;
  });
  const trials = once(async () => {
    const { model } = await fitted();
    const size = await ifKnown(halved());
    return tryModel(
      await kinds(),
      size ? { ...model, factor: perAxis((axis) => size[axis] / model.detector[axis]) } : model,
    );
  });
  return { board, dropped, told, kinds, zones, detector, fitted, halving, halved, trials };
}

/** Either a fraction misses between two hits, or no boundary lies between a whole number and the next. */
async function findDroppedDecimals(
  kinds: Kinds,
  zones: Zones | undefined,
): Promise<Point | undefined> {
  const { grain, valid, usual } = kinds.board;
  if (grain.isWhole || !zones || !kinds.hit) return undefined;
  const { hits } = zones;
  const { point } = kinds.hit;
  for (const [axis, sign] of AXES.flatMap((each) => [[each, 1] as const, [each, -1] as const])) {
    const at = (more: number): Point => withValue(point, axis, point[axis] + sign * more);
    const [between, next] = [await kinds.try([at(0.5)]), await kinds.try([at(1)])];
    if (point.every(Number.isInteger) && touches(next.kind) && !touches(between.kind))
      return at(0.5);
  }
  const middle = perAxis((axis) => Math.round((hits[axis].low + hits[axis].high) / 2));
  for (const axis of AXES) {
    const sides = SIDES.filter((side) => side.axis === axis);
    const splits = async (
      from: Point,
      edge: number,
      cuts: readonly Point[] = [],
    ): Promise<boolean> => {
      const [whole, more] = await Promise.all(
        [0, 0.9].map((fraction) =>
          kinds.try([...cuts, withValue(from, axis, Math.floor(edge) + fraction)]),
        ),
      );
      return whole?.kind !== more?.kind;
    };
    let isUsed = false;
    for (const { end } of sides)
      isUsed ||=
        (await splits(usual.point, valid[axis][end])) || (await splits(middle, hits[axis][end]));
    // With whole sizes and half-open checks, only a cut at a fraction tells.
    const reachAfter = (fraction: number): Promise<number> => {
      const cut = withValue(
        middle,
        axis,
        Math.floor(hits[axis].low + (hits[axis].high - hits[axis].low) / 6) + fraction,
      );
      const isTouch = async (point: Point): Promise<boolean> =>
        (await kinds.try([cut, point])).kind !== 'miss';
      return boundary(
        isTouch,
        withValue(middle, axis, middle[axis] - (hits[axis].high - hits[axis].low) / 8),
        axis,
        hits[axis].high,
        grain,
      );
    };
    isUsed ||= (await reachAfter(0.1)) !== (await reachAfter(0.8));
    if (!isUsed) return withValue(middle, axis, Math.floor(hits[axis].high) - 0.1);
  }
  return undefined;
}
