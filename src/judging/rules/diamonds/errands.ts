// The plays that need a mapped deal: into the guards, and round the diamonds.
import type { Terms } from '../../../games/diamonds/rules.ts';
import {
  type Cell,
  DIRECTIONS,
  type Direction,
  isInside,
  shifted,
} from '../../../games/kit/grid.ts';
import { CannotTell } from '../finding.ts';
import { opposite } from '../grid/routes.ts';
import type { Step, Walker } from '../grid/walker.ts';
import { range } from '../reading.ts';
import { type Deal, isCaught, routeOn } from './survey.ts';

/** An event, and the steps onto empty cells just after it. */
export interface Event {
  readonly step: Step;
  readonly after: readonly Step[];
}

/** One game of catch after catch. */
export interface Chase {
  readonly deal: Deal;
  readonly catches: readonly Event[];
}

/** One game in which the diamonds are collected, in this order. */
export interface Harvest {
  readonly deal: Deal;
  readonly order: readonly Cell[];
  readonly finds: readonly Event[];
  readonly steps: readonly Step[];
}

const CHASES = 3;
const HARVESTED_DEALS = 2;

/** Each time another guard, since one may leave after a catch. It stops where a catch fails to come. */
export async function chaseGuards(
  walker: Walker,
  usual: readonly Deal[],
  all: readonly Deal[],
  { lives }: Terms,
): Promise<Chase[]> {
  const size = walker.controls.reader.layout;
  const most = Math.max(0, ...all.map(({ catches }) => catches.length));
  const deals = [...new Set([...usual, ...all])]
    .filter(({ catches }) => catches.length >= Math.min(most, lives + 1) && most > 0)
    .slice(0, CHASES);
  if (deals.length === 0) throw new CannotTell('no guard was met');

  const chases: Chase[] = [];
  for (const deal of deals) {
    const moves: Direction[] = [];
    const catches: Event[] = [];
    let at: Cell | undefined = deal.start;
    for (const count of range(lives + 3)) {
      const { target } = deal.catches[count % deal.catches.length] as Step;
      const route: Direction[] | undefined = at && routeOn(deal, size, at, target);
      if (!route) break;
      moves.push(...route);
      const steps = await walker.walk(deal, moves);
      const step = steps[moves.length - 1];
      if (!step || !isCaught(step)) break;
      at = step.at;
      const away = at ? stroll(deal, walker, at) : [];
      catches.push({
        step,
        after:
          away.length > 0 ? (await walker.walk(deal, [...moves, ...away])).slice(moves.length) : [],
      });
    }
    chases.push({ deal, catches });
  }
  return chases;
}

/** Each diamond comes last once. */
export async function harvest(walker: Walker, usual: readonly Deal[]): Promise<Harvest[]> {
  const plans = usual
    .slice(0, 12)
    .map((deal) =>
      deal.diamonds.map((_cell, first) =>
        planOf(walker, deal, [...deal.diamonds.slice(first), ...deal.diamonds.slice(0, first)]),
      ),
    )
    .filter((each) => each.every((plan) => plan !== undefined))
    .slice(0, HARVESTED_DEALS);
  if (plans.length === 0)
    throw new CannotTell('no deal was found whose diamonds could all be reached');

  const harvests: Harvest[] = [];
  for (const { deal, order, moves, marks } of plans.flat()) {
    const steps = await walker.walk(deal, moves);
    const finds = marks.flatMap((mark) => {
      const step = steps[mark];
      return step
        ? [{ step, after: steps.slice(mark + 1, marks.includes(mark + 2) ? mark + 2 : mark + 3) }]
        : [];
    });
    harvests.push({ deal, order, finds, steps });
  }
  return harvests;
}

interface Plan {
  readonly deal: Deal;
  readonly order: readonly Cell[];
  readonly moves: readonly Direction[];
  /** Which of the moves are finds. */
  readonly marks: readonly number[];
}

function planOf(walker: Walker, deal: Deal, order: readonly Cell[]): Plan | undefined {
  const moves: Direction[] = [];
  const marks: number[] = [];
  let at = deal.start;
  for (const cell of order) {
    const route = routeOn(deal, walker.controls.reader.layout, at, cell);
    if (!route) return undefined;
    const back = opposite(route.at(-1) as Direction);
    marks.push(moves.push(...route) - 1);
    // A program may notice a find only on the next step, so one such follows each.
    at = shifted(cell, back.offset);
    moves.push(back);
    if (!deal.isOpen(at)) return undefined;
  }
  return { deal, order, moves: [...moves, ...stroll(deal, walker, at)], marks };
}

/** Two steps over empty cells. */
function stroll(deal: Deal, walker: Walker, from: Cell): Direction[] {
  const waysFrom = (cell: Cell): Direction[] =>
    DIRECTIONS.filter(
      ({ offset }) =>
        isInside(walker.controls.reader.layout, shifted(cell, offset)) &&
        deal.isOpen(shifted(cell, offset)),
    );
  const [pair = []] = waysFrom(from).flatMap((first) =>
    waysFrom(shifted(from, first.offset)).map((second) => [first, second]),
  );
  return pair;
}

/** The step at which the game ends, if that is at this event or, with no grid for it, at the next key. */
export function endAt({ step, after: [next] }: Event): Step | undefined {
  return step.end ? step : next?.end ? next : undefined;
}
