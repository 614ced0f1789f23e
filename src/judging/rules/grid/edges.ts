// Pushing against an edge, or against anything else that should stop the piece.
import {
  type Cell,
  cellName,
  type Direction,
  type GridSize,
  isInside,
  isSameCell,
} from '../../../games/kit/grid.ts';
import { times } from '../reading.ts';
import { broken, held, type Ruling, undecided } from '../ruling.ts';
import { cellsOf, EDGE_NAMES, endOf, isAtEdge, opposite, type Test, wayTo } from './routes.ts';
import { isOn, type Outset, resultOf, type Step, type Walker } from './walker.ts';

/** A game whose empty cells are known. */
export interface Field extends Outset {
  readonly isOpen: Test;
}

/** Several steps from one cell in one direction, and then one away, which shows a hidden drift. */
export interface Push {
  readonly spot: Cell;
  readonly way: Direction;
  readonly steps: readonly Step[];
}

const FIELDS_TRIED = 8;

/** At the middle and the ends of each edge, in the first game in which the piece gets there. */
export async function pushAtEdges(
  walker: Walker,
  fields: readonly Field[],
  count: number,
): Promise<Push[]> {
  const { terrain } = walker;
  const pushes: Push[] = [];
  for (const way of terrain.ways) {
    const edge = cellsOf(terrain).filter((cell) => isAtEdge(terrain, cell, way));
    for (const spot of [edge[edge.length >> 1], edge[0], edge.at(-1), edge[2]] as Cell[]) {
      const likely = fields.filter(({ isOpen, start }) => isOpen(spot) || isSameCell(start, spot));
      for (const field of likely.slice(0, FIELDS_TRIED)) {
        const push = await pushFrom(walker, field, spot, way, count);
        if (push) pushes.push(push);
        if (push) break;
      }
      if (pushes.at(-1)?.way === way && faultIn(pushes.at(-1) as Push)) break;
    }
  }
  return pushes;
}

/** Gives nothing if the piece does not get to the spot. */
export async function pushFrom(
  walker: Walker,
  field: Field,
  spot: Cell,
  way: Direction,
  count: number,
): Promise<Push | undefined> {
  const { terrain } = walker;
  const route = wayTo(terrain, field.start, spot, field.isOpen);
  if (!route) return undefined;
  const away = walker.waysFrom(spot, field.isOpen, opposite(way)).slice(0, 1);
  const steps = await walker.walk(field, [...route, ...times(count, way), ...away]);
  const hasArrived =
    steps.length > route.length &&
    steps.slice(0, route.length).every((step) => isOn(step, step.target));
  return hasArrived ? { spot, way, steps: steps.slice(route.length) } : undefined;
}

/** A step away that is refused or ends the game is another rule's matter. */
export function faultIn({ spot, way, steps }: Push): Step | undefined {
  return steps.find((step) =>
    step.direction === way
      ? !isOn(step, spot)
      : !step.end && !isOn(step, step.target) && !(step.news && isOn(step, spot)),
  );
}

export function describePush(push: Push, fault: Step, piece: string): string {
  const later = fault.direction === push.way ? '' : `after a step ${fault.direction?.name} `;
  return `a step ${push.way.name} should leave ${piece} on ${cellName(push.spot)}, but ${later}${resultOf(fault)}.`;
}

export function edgesRuling(pushes: readonly Push[], piece: string, size: GridSize): Ruling {
  // A grid that is drawn too small is charged elsewhere, and the piece may rightly step out of sight, onto anything.
  const isOutOfSight = ({ spot, way, steps: [first] }: Push): boolean =>
    isInside(size, endOf(spot, [way])) && (!first?.at || first.news !== '') && !first?.end;
  for (const push of pushes.filter((each) => !isOutOfSight(each))) {
    const fault = faultIn(push);
    if (fault)
      return broken(
        `At the ${EDGE_NAMES[push.way.name]} edge, ${describePush(push, fault, piece)}`,
        fault.moment,
      );
  }
  return pushes[0] ? held(pushes[0].steps[0]?.moment) : undecided('no edge could be reached');
}
