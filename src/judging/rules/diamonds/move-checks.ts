// How the hunter moves, and where he stops.
import {
  type Cell,
  cellName,
  DIRECTIONS,
  type Direction,
  isAmong,
  isSameCell,
} from '../../../games/kit/grid.ts';
import { broken, held, ifKnown, type Outcome, undecided } from '../finding.ts';
import { cellsWith } from '../grid/grid-reader.ts';
import { cellsOf, EDGE_NAMES, endOf, isAtEdge, opposite } from '../grid/routes.ts';
import { isOn, resultOf, type Step } from '../grid/walker.ts';
import { range } from '../reading.ts';
import type { DiamondsStudy } from './study.ts';
import { type Deal, routeOn } from './survey.ts';

export async function moves({ steering, dealing }: DiamondsStudy): Promise<Outcome> {
  const { fault, controls } = await steering();
  if (fault) return fault;
  const deals = (await ifKnown(dealing()))?.deals ?? [];
  const copied = deals[0]?.steps.find(({ grids, from }) =>
    isAmong(cellsWith(controls.piece, grids.at(-1)), from),
  );
  if (copied)
    return broken(
      `The hunter is still drawn on ${cellName(copied.from)} after he has left it: clear that cell.`,
      copied.moment,
    );
  const stray = steadyStrays(deals).find(
    (step) => !isAtEdge(controls.reader.layout, step.target, step.direction as Direction),
  );
  if (stray)
    return broken(
      `A step ${stray.direction?.name} from ${cellName(stray.from)} should lead to ${cellName(stray.target)}, but ${resultOf(stray, 'grid')}.`,
      stray.moment,
    );
  return held(deals[0]?.steps[3]?.moment);
}

/** Those that go wrong on the same cell in several deals, and so have nothing to do with a guard. */
export function steadyStrays(deals: readonly Deal[]): Step[] {
  const strays = deals.slice(0, 8).flatMap((deal) => deal.strays);
  return strays.filter(
    (one) => strays.filter((other) => isSameCell(one.target, other.target)).length >= 4,
  );
}

export async function edges({ walker, dealing, terms }: DiamondsStudy): Promise<Outcome> {
  const legs = await walker();
  const size = legs.controls.reader.layout;
  const { deals } = await dealing();
  const short = steadyStrays(deals).find((step) =>
    isAtEdge(size, step.target, step.direction as Direction),
  );
  if (short)
    return broken(
      `${cellName(short.target)} is on the field, but on a step there ${resultOf(short, 'grid')}: check the ${EDGE_NAMES[(short.direction as Direction).name]} edge.`,
      short.moment,
    );

  let last: Step | undefined;
  for (const way of DIRECTIONS) {
    const edge = cellsOf(size).filter((cell) => isAtEdge(size, cell, way));
    const pushes = ([edge[edge.length >> 1], edge[0], edge.at(-1), edge[2]] as Cell[]).flatMap(
      (spot) => {
        const deal = deals.find(
          (each) =>
            each.isOpen(spot) &&
            each.isOpen(endOf(spot, [opposite(way)])) &&
            each.catches.length >= Math.min(terms.diamonds, deals[0]?.catches.length ?? 0),
        );
        const route = deal && routeOn(deal, size, deal.start, spot);
        return deal && route ? [{ deal, route, spot }] : [];
      },
    );
    if (pushes.length === 0)
      return undecided(`the ${EDGE_NAMES[way.name]} edge could not be reached`);
    for (const { deal, route, spot } of pushes) {
      // Often enough to use up his lives, if each cost one.
      const steps = await legs.walk(deal, [
        ...route,
        ...range(terms.lives + 2).map(() => way),
        opposite(way),
      ]);
      const wrong = steps
        .slice(route.length)
        .find((step) => !isOn(step, step.direction === way ? spot : step.target));
      if (wrong) {
        return broken(
          `At the ${EDGE_NAMES[way.name]} edge, a step ${way.name} should leave the hunter on ${cellName(spot)}, but ${wrong.direction === way ? '' : 'after a step back '}${resultOf(wrong, 'grid')}.`,
          wrong.moment,
        );
      }
      last = steps[route.length];
    }
  }
  return held(last?.moment);
}
