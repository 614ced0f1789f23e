// Where the diamonds and guards lie, and what is told of them.
import { distance, neighbours } from '../../../games/diamonds/rules.ts';
import { type Cell, cellName, isAmong, isInside, isSameCell } from '../../../games/kit/grid.ts';
import {
  broken,
  CannotTell,
  held,
  ifKnown,
  lastMomentOf,
  type Moment,
  type Outcome,
  undecided,
} from '../finding.ts';
import { cellsOf, tour } from '../grid/routes.ts';
import { isOn, type Step } from '../grid/walker.ts';
import { describeEnd, type Play } from '../player.ts';
import { countWhere, holdsAll, numbersIn, range } from '../reading.ts';
import type { Harvest } from './errands.ts';
import type { DiamondsStudy } from './study.ts';
import { type Deal, unknownCells } from './survey.ts';

export async function distances({
  dealing,
  usualDeals,
  harvests,
  terms,
}: DiamondsStudy): Promise<Outcome> {
  const { deals, gauge } = await dealing();
  const usual = await usualDeals();
  // Without a gauge, the diamonds are known only if just as many cells bring news.
  const known = gauge ? usual : usual.filter(({ diamonds }) => diamonds.length === terms.diamonds);
  if (2 * known.length < deals.length && !gauge) return distancesFitNothing(deals, terms.diamonds);

  const played = (await ifKnown(harvests())) ?? [];
  const walks = [
    ...known.flatMap(({ steps, diamonds }) => steps.map((step) => ({ step, left: diamonds }))),
    ...played.flatMap(uncollectedAlong),
  ];
  for (const { step, left } of walks.filter(({ step }) => step.grids.length > 0 && step.at)) {
    const printed = numbersIn(step.text);
    const due = left.map((cell) => distance(step.target, cell));
    if (holdsAll(printed, due)) continue;
    const missing = left.findIndex((_cell, index) => !holdsAll(printed, due.slice(0, index + 1)));
    if (printed.length === 0 && new Set(walks.slice(0, 9).map((each) => each.step.text)).size > 4)
      return undecided('the distances are not printed as numbers');
    return broken(
      `From ${cellName(step.target)}, the diamond on ${cellName(left[missing] as Cell)} is ${due[missing]} away (rows plus columns), but that is not printed.`,
      step.moment,
    );
  }

  const stale = played.find((each) => {
    const later = uncollectedAlong(each).filter(
      ({ step, left }) => left.length < each.order.length && !isAmong(each.order, step.target),
    );
    return (
      later.length > 5 &&
      later.every(
        ({ step }) =>
          step.news === '' &&
          holdsAll(
            (gauge ?? numbersIn)(step.text),
            each.order.map((cell) => distance(step.target, cell)),
          ),
      )
    );
  });
  const [after] = stale ? (stale.finds[0]?.after ?? []) : [];
  if (after)
    return broken(
      `The diamond on ${cellName(after.from)} is collected, but its distance is still printed: leave it out.`,
      after.moment,
    );
  return held(walks[0]?.step.moment);
}

/** Once the hunter is off the route, as in a game that began anew, the diamonds are no longer known. */
function uncollectedAlong({ steps, order }: Harvest): { step: Step; left: Cell[] }[] {
  const astray = steps.findIndex((step) => !isOn(step, step.target));
  let left = [...order];
  return steps.slice(0, astray < 0 ? undefined : astray).flatMap((step) => {
    left = left.filter((cell) => !isSameCell(cell, step.target));
    return left.length > 0 ? [{ step, left }] : [];
  });
}

/** Whatever else a program prints, each diamond's distance must be somewhere among its numbers. */
function distancesFitNothing(deals: readonly Deal[], count: number): Outcome {
  const walked = deals.filter(({ steps }) => steps.length >= 30);
  const fitting = ({ steps, isOpen }: Deal): number =>
    countWhere(
      cellsOf({ rows: 30, columns: 30 }),
      (cell) =>
        !isOpen(cell) &&
        steps.every(({ text, target }) => numbersIn(text).includes(distance(target, cell))),
    );
  const step = walked[0]?.steps[1];
  if (!step || walked.slice(0, 4).some((deal) => fitting(deal) >= count - 1))
    return undecided('the diamonds could not be told from the other cells');
  const texts = new Set(walked[0]?.steps.map(({ text }) => text));
  if (texts.size > 8 && numbersIn(step.text).length < count)
    return undecided('the distances are not printed as numbers');
  return broken(
    `The numbers printed on a walk over the field are not the distances (rows plus columns) to any ${count} cells.`,
    step.moment,
  );
}

export async function fiveDiamonds({
  dealing,
  usualDeals,
  terms,
}: DiamondsStudy): Promise<Outcome> {
  const { deals, failures, gauge, openings } = await dealing();
  const [failure] = failures;
  if (failure)
    return broken(
      `With this seed the program ${describeEnd(failure.end)} while it deals: make sure that each retry draws new numbers, and can succeed.`,
      lastMomentOf(failure),
    );
  if (!gauge) {
    const isRight =
      countWhere(deals, ({ diamonds }) => diamonds.length === terms.diamonds) >= 0.8 * deals.length;
    return isRight ? held() : undecided('the diamonds could not be located from the distances');
  }

  const explained = deals.filter(({ isExplained }) => isExplained);
  for (const deal of explained) {
    const { diamonds, listed, start } = deal;
    const moment = deal.steps[0]?.moment ?? lastMomentOf(openings.get(deal.seed) as Play);
    const outside = diamonds.find((cell) => !isInside(terms.size, cell));
    // Cells that were never reached may fit by chance.
    if (deal.steps.length < 30 || (diamonds.length === terms.diamonds && !outside)) continue;
    if (outside && diamonds.length > terms.diamonds) continue;
    if (outside)
      return broken(
        `In this deal, one distance leads to ${cellName(outside)}, which is off the field.`,
        moment,
      );
    const mayBeOnStart =
      listed === diamonds.length &&
      listed === terms.diamonds - 1 &&
      !guardFault({ ...deal, diamonds: [...diamonds, start] }, terms.size);
    if (mayBeOnStart && (await usualDeals())[0]?.diamonds.length === terms.diamonds) continue;
    const cause =
      listed > diamonds.length
        ? ': two share a cell, so draw again while a cell is taken'
        : `, not ${terms.diamonds}`;
    return broken(
      `In this deal the diamonds lie on ${diamonds.length} cells (${diamonds.map(cellName).join(' ')})${cause}.`,
      moment,
    );
  }
  return explained.length >= 0.9 * deals.length
    ? held(deals[0]?.steps[0]?.moment)
    : undecided('in some deals the distances lead to no diamond');
}

export async function randomDeal({
  player,
  sight,
  steering,
  dealing,
}: DiamondsStudy): Promise<Outcome> {
  const { opening, reader } = await sight();
  const keys = [...((await ifKnown(steering()))?.controls.keys.values() ?? [])].slice(0, 1);
  const gauge = (await ifKnown(dealing()))?.gauge;
  const dealsIn = async (
    mode: 'turns' | 'turns-own-seed',
  ): Promise<{ plays: Play[]; kinds: number }> => {
    const plays = await player.each(range(6, 1), (seed) =>
      player.play([...opening, ...keys], 1 + 37 * seed, mode),
    );
    const texts = plays.map(({ turns }) =>
      turns.slice(opening.length).map((turn) => gauge?.(reader.read(turn).text) ?? turn),
    );
    return { plays, kinds: new Set(texts.map(String)).size };
  };
  const { plays, kinds } = await dealsIn('turns-own-seed');
  const moment = lastMomentOf(plays[0] as Play);
  if (kinds > 1) return held(moment);
  if (!gauge && (await dealsIn('turns')).kinds === 1)
    return undecided('nothing that it prints shows the deal');
  return broken(
    'Every run has the same deal: call srand(time(NULL)) once, before the first rand().',
    moment,
  );
}

export async function guards({
  dealing,
  usualDeals,
  walker,
  terms,
}: DiamondsStudy): Promise<Outcome> {
  const { gauge, deals: all } = await dealing();
  const deals = (await usualDeals())
    .filter(({ diamonds }) => gauge || diamonds.length === terms.diamonds)
    .toSorted((one, other) => one.seed - other.seed);
  if (2 * deals.length < all.length) throw new CannotTell('the diamonds must be located first');
  const hasOddCells = deals.some(({ steps }) => steps.some(({ news }) => news !== ''));
  if (hasOddCells && deals.every(({ catches }) => catches.length === 0))
    return undecided('no catch could be told from the other messages');

  const legs = await walker();
  for (const deal of deals) {
    const fault = guardFault(deal, terms.size);
    if (!fault) continue;
    if ('moment' in fault)
      return broken(
        `The guard on ${cellName(fault.target)} has no diamond of his own next to him; the diamonds are on ${deal.diamonds.map(cellName).join(' ')}.`,
        fault.moment,
      );
    const around = tour(
      legs.controls.reader.layout,
      deal.start,
      (cell) => deal.isOpen(cell) && isAmong(neighbours(fault), cell),
      deal.isOpen,
      99,
    );
    const moment =
      (await legs.walk(deal, around)).at(-1)?.moment ?? (deal.steps[0]?.moment as Moment);
    const met = deal.catches.map(({ target }) => cellName(target)).join(' ') || 'no cell';
    return broken(
      `The diamond on ${cellName(fault)} has no guard of its own next to it; there are guards on ${met}. Draw again while a guard's cell is taken or off the field.`,
      moment,
    );
  }
  return held(deals[0]?.catches[0]?.moment);
}

/** A guard without a diamond, or a diamond without a guard. A cell that was not seen may hold one. */
function guardFault(deal: Deal, size: DiamondsStudy['terms']['size']): Step | Cell | undefined {
  const { diamonds, catches } = deal;
  const guardCells = catches.map(({ target }) => target);
  const lone = unpaired(guardCells, diamonds);
  const posts = [...guardCells, ...unknownCells(deal, size)].filter(
    (cell) => !isAmong(diamonds, cell),
  );
  return lone ? catches[guardCells.indexOf(lone)] : unpaired(diamonds, posts);
}

/** The first of `some` that cannot have a neighbour of its own among `others`. */
function unpaired(some: readonly Cell[], others: readonly Cell[]): Cell | undefined {
  const partners = new Map<Cell, Cell>();
  const pair = (cell: Cell, asked: Set<Cell>): boolean =>
    others.some((other) => {
      if (asked.has(other) || !isAmong(neighbours(cell), other)) return false;
      asked.add(other);
      const rival = partners.get(other);
      return (!rival || pair(rival, asked)) && partners.set(other, cell);
    });
  return some.find((cell) => !pair(cell, new Set()));
}
