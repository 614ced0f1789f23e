import { type Cell, cellName, type Direction, shifted } from '../../../games/kit/grid.ts';
import { CannotTell, OutOfReach } from '../../../judging/rules/facts.ts';
import { opposite, wayTo } from '../../../judging/rules/grid/routes.ts';
import { isOn, type Step, type Walker } from '../../../judging/rules/grid/walker.ts';
import { describeEnd, isMishap } from '../../../judging/rules/play.ts';
import { range, times } from '../../../judging/rules/reading.ts';
import type { DiamondsFacts } from './index.ts';
import { catchOn, type Deal, isCaught } from './survey.ts';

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

const CHASES = 4;
const HARVESTED_DEALS = 2;

/** Each time another guard, since one may leave after a catch. It stops where a catch fails to come. */
export async function chaseGuards(facts: DiamondsFacts): Promise<Chase[]> {
  const { walker, usualDeals: usual, terms } = facts;
  const [all, { lives }, { terrain }] = [facts.dealing.deals, terms, walker];
  const most = Math.max(0, ...all.map(({ catches }) => catches.length));
  const deals = [...new Set([...usual, ...all])]
    .filter(({ catches }) => catches.length >= Math.min(most, lives + 1) && most > 0)
    .slice(0, CHASES);
  if (deals.length === 0) throw whyNone('guard', all);

  const chases: Chase[] = [];
  for (const [index, deal] of deals.entries()) {
    // Each key may have a pasted branch, so each game meets its guards by another.
    const way = terrain.ways[index];
    const moves: Direction[] = [];
    const catches: Event[] = [];
    let at: Cell | undefined = deal.start;
    for (const count of range(lives + 3)) {
      const { target } = deal.catches[count % deal.catches.length] as Step;
      const route: Direction[] | undefined =
        at &&
        (wayTo(terrain, at, target, deal.isOpen, way) ?? wayTo(terrain, at, target, deal.isOpen));
      if (!route?.length) break;
      moves.push(...route);
      const steps = await walker.walk(deal, moves);
      const step = steps[moves.length - 1];
      // Guards who walk about may have caught him on the way.
      const isAstray = steps
        .slice(moves.length - route.length, moves.length - 1)
        .some((each) => each.news !== '' && !isOn(each, each.target));
      if (!step || !isCaught(step) || isAstray) break;
      at = step.at;
      const away = at ? stroll(deal, walker, at) : [];
      const after =
        away.length > 0 ? (await walker.walk(deal, [...moves, ...away])).slice(moves.length) : [];
      catches.push({ step, after });
      // The next step shows where he really was.
      const [next] = after;
      if (next?.at && next.direction && next.news === '' && !isOn(next, next.from))
        at = shifted(next.at, opposite(next.direction).offset);
    }
    chases.push({ deal, catches });
  }
  return chases;
}

/** Each diamond comes last once. */
export async function harvest({ walker, usualDeals, dealing }: DiamondsFacts): Promise<Harvest[]> {
  const { ways } = walker.terrain;
  if (dealing.deals.every(({ diamonds }) => diamonds.length === 0))
    throw whyNone('diamond', dealing.deals);
  const progress = ({ row, column }: Cell): number =>
    ways.reduce((sum, { offset }) => sum + offset.row * row + offset.column * column, 0);
  // With a key missing, only an order that never needs it will do.
  const ordersOf = ({ diamonds }: Deal): Cell[][] =>
    ways.length === 4
      ? diamonds.map((_cell, first) => [...diamonds.slice(first), ...diamonds.slice(0, first)])
      : [diamonds.toSorted((one, other) => progress(one) - progress(other))];
  const plans = usualDeals
    .slice(0, ways.length === 4 ? 12 : undefined)
    .map((deal) => ordersOf(deal).map((order) => planOf(walker, deal, order)))
    .filter((each) => each.every((plan) => plan !== undefined))
    .slice(0, HARVESTED_DEALS);
  if (plans.length === 0)
    throw new CannotTell('no deal was found whose diamonds could all be reached');

  const harvests: Harvest[] = [];
  for (const plan of plans.flat()) harvests.push(await follow(plan, walker));
  return harvests;
}

export async function follow(
  { deal, order, moves, marks }: Plan,
  walker: Walker,
): Promise<Harvest> {
  const steps = await walker.walk(deal, moves);
  const finds = marks.flatMap((mark) => {
    const [step, ...after] = steps.slice(mark, mark + (marks.includes(mark + 2) ? 2 : 3));
    return step ? { step, after } : [];
  });
  return { deal, order, finds, steps };
}

/** From each side, since each key may have a pasted branch. It gives the step that ends such a game. */
export async function revisitDiamond(facts: DiamondsFacts): Promise<Step | undefined> {
  const [{ walker }, { deal, order }] = [facts, facts.harvests[0] as Harvest];
  const { ways } = walker.terrain;
  for (const way of order.length > 1 ? ways.filter((each) => ways.includes(opposite(each))) : []) {
    const route = order
      .map((cell) => wayTo(walker.terrain, deal.start, cell, deal.isOpen, way))
      .find(Boolean);
    const again = times(order.length, [opposite(way), way]);
    const steps = route ? await walker.walk(deal, route.concat(...again)) : [];
    const last = steps.slice((route?.length ?? 0) + 1).at(-1);
    if (last?.end && !isMishap(last.end)) return last;
  }
  return undefined;
}

/** Why no deal showed any of them. */
export function whyNone(thing: 'guard' | 'diamond', deals: readonly Deal[]): Error {
  const stop = deals.flatMap(({ strays }) => strays).find(({ end }) => isMishap(end));
  if (stop)
    return new OutOfReach(
      `On the step onto ${cellName(stop.target)}, the program ${describeEnd(stop.end)}.`,
      stop.moment,
    );
  const last = deals[0]?.steps.at(-1);
  const isQuiet = ({ steps, strays }: Deal): boolean =>
    steps.every(({ news }) => news === '') && strays.length < steps.length / 4;
  // Distances of any sort point to diamonds, even if no find shows.
  const texts = new Set(deals.map(({ steps }) => steps[0]?.text));
  const isPointedTo = thing === 'diamond' && texts.size > deals.length / 2;
  if (!last || !deals.every(isQuiet) || isPointedTo)
    return new CannotTell(`no ${thing} could be told from the other cells`, last?.moment);
  const missing =
    thing === 'guard' ? 'No guard ever catches the hunter' : 'No diamond is ever found';
  return new OutOfReach(
    `${missing}, on walks all over ${deals.length} deals. One of them ends here.`,
    last.moment,
  );
}

interface Plan extends Pick<Harvest, 'deal' | 'order'> {
  readonly moves: readonly Direction[];
  /** Which of the moves are finds. */
  readonly marks: readonly number[];
}

/** The goals are diamonds, and any guards among them send him where they did before. */
export function planOf(walker: Walker, deal: Deal, goals: readonly Cell[]): Plan | undefined {
  const [moves, marks, order]: [Direction[], number[], Cell[]] = [[], [], []];
  let at: Cell | undefined = deal.start;
  for (const cell of goals) {
    const route: Direction[] | undefined = at && wayTo(walker.terrain, at, cell, deal.isOpen);
    if (!route?.length) return undefined;
    moves.push(...route);
    at = catchOn(cell, deal)?.at;
    if (at) continue;
    // A program may notice a find only on the next step, so one such follows each.
    const [off] = walker.waysFrom(cell, deal.isOpen, opposite(route.at(-1) as Direction));
    if (!off) return undefined;
    order.push(cell);
    marks.push(moves.push(off) - 2);
    at = shifted(cell, off.offset);
  }
  return at && { deal, order, moves: [...moves, ...stroll(deal, walker, at)], marks };
}

/** Two steps over empty cells. */
function stroll(deal: Deal, walker: Walker, from: Cell): Direction[] {
  const waysFrom = (cell: Cell): Direction[] => walker.waysFrom(cell, deal.isOpen);
  const pairs = waysFrom(from).flatMap((first) =>
    waysFrom(shifted(from, first.offset)).map((second) => [first, second]),
  );
  return pairs[0] ?? [];
}

/** The step at which the game ends, if that is at this event or, with no grid for it, at the next key. */
export function endAt({ step, after: [next] }: Event): Step | undefined {
  return step.end ? step : next?.end ? next : undefined;
}
