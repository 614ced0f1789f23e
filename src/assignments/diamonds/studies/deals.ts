import type { Terms } from '../../../games/diamonds/rules.ts';
import {
  type Cell,
  cellName,
  type Direction,
  type GridSize,
  isInside,
  isSameCell,
  UP,
} from '../../../games/kit/grid.ts';
import { CannotTell } from '../../../judging/rules/facts.ts';
import { opposite } from '../../../judging/rules/grid/routes.ts';
import {
  type Outset,
  pieceOn,
  type Step,
  type Walker,
} from '../../../judging/rules/grid/walker.ts';
import { isMishap, type Play } from '../../../judging/rules/play.ts';
import { commonest, countWhere } from '../../../judging/rules/reading.ts';
import { findGauge, type Gauge } from './gauges.ts';
import { looksOdd } from './glance.ts';
import type { Sight } from './sight.ts';
import { type Deal, routeOn, type Surveyor, survey } from './survey.ts';

/** All that was learnt from many deals. */
export interface Dealing {
  readonly deals: readonly Deal[];
  /** The games that never began. */
  readonly failures: readonly Play[];
  /** What reads the distances, if they lead to the diamonds. */
  readonly gauge: Gauge | undefined;
  /** What each seed prints before the first move. */
  readonly openings: ReadonlyMap<number, Play>;
}

// A slip in the deal, such as two guards on one cell, shows in about one deal of twelve.
const DEALS = { trial: 6, blind: 16, mapped: 48 };
const MOST_FAILURES = 3;

export async function studyDeals(
  walker: Walker,
  sight: Sight,
  seeds: readonly number[],
  terms: Terms,
): Promise<Dealing> {
  const { player, controls } = walker;
  const trialSeeds = sight.games.slice(0, DEALS.trial).map(({ seed }) => seed);
  const openings = new Map<number, Play>();
  const failures = (): Play[] =>
    [...openings.values()]
      .filter(({ end }) => isMishap(end))
      .sort((one, other) => one.seed - other.seed);
  const hasFailedEnough = (): boolean => failures().length >= MOST_FAILURES;

  const outsetOf = async (seed: number): Promise<{ outset: Outset; text: string } | undefined> => {
    const play = openings.get(seed) ?? (await player.play(sight.opening, seed));
    openings.set(seed, play);
    const { grids, text } = controls.reader.read(play.turns.at(-1) ?? '');
    const start = pieceOn(grids.at(-1), controls, [sight.start]) ?? sight.start;
    return play.end === 'waiting'
      ? { outset: { seed, opening: sight.opening, start }, text }
      : undefined;
  };
  const mapped = async (surveyor: Surveyor, seed: number): Promise<Deal[]> => {
    const { outset, text = '' } = (await outsetOf(seed)) ?? {};
    // Something dealt on the start is no fault, and programs treat it in all sorts of ways.
    return outset && !surveyor.gauge?.(text).includes(0)
      ? [await survey(surveyor, outset, text)]
      : [];
  };
  const mappedInTurn = async (surveyor: Surveyor): Promise<Deal[]> => {
    const deals: Deal[] = [];
    for (const seed of trialSeeds) deals.push(...(await mapped(surveyor, seed)));
    return deals;
  };

  const outsets = (
    await player.each(seeds.slice(0, DEALS.blind), outsetOf, hasFailedEnough)
  ).flatMap((each) => each?.outset ?? []);
  const gauge = await findGauge(walker, outsets);
  const trial = gauge ? await mappedInTurn({ walker, terms, gauge }) : [];
  const fits = 2 * countWhere(trial, (deal) => hasUnlistedFind(deal, gauge)) <= trial.length;
  const leads = fits && (await leadToDiamonds(trial, walker, terms));
  const blind = leads ? [] : await mappedInTurn({ walker, terms, gauge: undefined });
  // Where nothing is ever collected, the distances are all that there is of the diamonds.
  const isAllThereIs =
    fits &&
    trial.some(({ isExplained }) => isExplained) &&
    blind.every(({ diamonds }) => diamonds.length === 0);
  const isTrusted = leads || isAllThereIs;

  const surveyor = { walker, terms, gauge: isTrusted ? gauge : undefined };
  const deals = isTrusted ? trial : blind;
  const later = seeds
    .slice(0, isTrusted ? DEALS.mapped : DEALS.blind)
    .filter((seed) => !trialSeeds.includes(seed));
  const isEnough = (): boolean => hasFailedEnough() || player.hasHungOften;
  deals.push(...(await player.each(later, (seed) => mapped(surveyor, seed), isEnough)).flat());

  if (isTrusted && walker.terrain.ways.length === 4 && !isEnough()) {
    const glance = async (seed: number): Promise<Deal[]> =>
      (await looksOdd(surveyor, sight, seed)) ? mapped(surveyor, seed) : [];
    const isOver = (some: readonly Deal[][]): boolean =>
      failures().length > 0 || player.hasHungOften || some.flat().length > 24;
    deals.push(...(await player.each(seeds.slice(DEALS.mapped), glance, isOver)).flat());
  }
  if (deals.length === 0) throw new CannotTell('no deal could be played');
  return {
    deals: withHarmlessGuards(deals, terms),
    failures: failures(),
    gauge: surveyor.gauge,
    openings,
  };
}

/** A catch that has only its message yet is known by this: there are about as many as diamonds. */
function withHarmlessGuards(deals: Deal[], { diamonds: count }: Terms): Deal[] {
  const noisyIn = ({ steps }: Deal): Step[] => [
    ...new Map(
      steps.filter(({ news }) => news !== '').map((step) => [cellName(step.target), step]),
    ).values(),
  ];
  const isUsual = (deal: Deal): boolean =>
    noisyIn(deal).length > count / 2 && noisyIn(deal).length <= count;
  if (
    deals.some(({ catches }) => catches.length > 0) ||
    2 * countWhere(deals, isUsual) <= deals.length
  )
    return deals;
  return deals.map((deal) => {
    const catches = noisyIn(deal);
    const isOpen = (cell: Cell): boolean =>
      deal.isOpen(cell) && !catches.some(({ target }) => isSameCell(target, cell));
    return { ...deal, catches, isOpen, steps: deal.steps.filter(({ news }) => news === '') };
  });
}

export function usualAmong({ deals, gauge }: Dealing, size: GridSize, terms: Terms): Deal[] {
  const explained = deals.filter(({ isExplained }) => isExplained);
  const count = commonest(explained.map(({ diamonds }) => diamonds.length)) ?? 0;
  if (!gauge && count > terms.diamonds + 1)
    throw new CannotTell(
      'the diamonds could not be told from the guards',
      deals[0]?.steps.at(-1)?.moment,
    );
  const usual = explained.filter(
    ({ diamonds, listed }) =>
      diamonds.length === count &&
      count > 0 &&
      (listed === 0 || listed >= count) &&
      diamonds.every((cell) => isInside(size, cell)),
  );
  const surplus = ({ catches }: Deal): number => Math.abs(catches.length - count);
  return usual.sort((one, other) => surplus(one) - surplus(other));
}

/** One distance fewer, on a cell that no distance led to. */
function hasUnlistedFind({ steps, listed }: Deal, gauge: Gauge | undefined): boolean {
  return steps.some(({ text, news }) => news !== '' && gauge?.(text).length === listed - 1);
}

/** Whether the distances fit some cells, and stepping on such a cell is a find. */
async function leadToDiamonds(
  trial: readonly Deal[],
  walker: Walker,
  terms: Terms,
): Promise<boolean> {
  const size = walker.terrain;
  let confirmed = 0;
  for (const deal of trial.filter(({ isExplained }) => isExplained)) {
    const routes = deal.diamonds
      .map((cell) => routeOn(deal, size, deal.start, cell))
      .filter((route) => route !== undefined);
    const finds = await walker.player.each(routes, async (route) => {
      const steps = await walker.walk(deal, [...route, ...stepsOff(route.at(-1) ?? UP, walker)]);
      const [before, onto, back] = [
        steps[route.length - 2],
        steps[route.length - 1],
        steps[route.length],
      ];
      return (
        onto?.end !== undefined ||
        (onto?.news !== '' && onto?.news !== before?.news) ||
        (before && back && countOfNumbers(back.text) !== countOfNumbers(before.text)) ||
        back?.news !== before?.news
      );
    });
    // With a guard too many, a diamond is most likely left out of the list.
    const isShort = deal.listed < terms.diamonds && deal.catches.length > deal.listed;
    if (!isShort && finds.length > 0 && countWhere(finds, Boolean) >= 0.7 * finds.length)
      confirmed++;
  }
  return confirmed > 0 && 2 * confirmed >= trial.length;
}

function countOfNumbers(text: string): number {
  return text.match(/\d+/g)?.length ?? 0;
}

function stepsOff(last: Direction, { terrain }: Walker): Direction[] {
  return [opposite(last), ...terrain.ways].filter((way) => terrain.ways.includes(way)).slice(0, 1);
}
