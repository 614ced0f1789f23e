import type { Terms } from '../../../games/diamonds/rules.ts';
import { type Cell, cellName, type Direction, isAmong, isInside } from '../../../games/kit/grid.ts';
import { CannotTell } from '../../../judging/rules/facts.ts';
import { opposite, wayTo } from '../../../judging/rules/grid/routes.ts';
import {
  type Outset,
  pieceOn,
  type Step,
  type Walker,
} from '../../../judging/rules/grid/walker.ts';
import { isMishap, isWaiting, lastTurnOf, type Play } from '../../../judging/rules/play.ts';
import { commonest, countWhere, numbersIn } from '../../../judging/rules/reading.ts';
import { findGauge, type Gauge } from './gauges.ts';
import { looksOdd } from './glance.ts';
import type { DiamondsFacts } from './index.ts';
import { type Deal, type Surveyor, survey } from './survey.ts';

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

export async function studyDeals(facts: DiamondsFacts): Promise<Dealing> {
  const [{ walker, sight, terms }, seeds] = [facts, facts.seeds.all];
  const { player, controls } = walker;
  const trialSeeds = sight.games.slice(0, DEALS.trial).map(({ seed }) => seed);
  const openings = new Map<number, Play>();
  const failures = (): Play[] =>
    seeds.flatMap((seed) => openings.get(seed) ?? []).filter(({ end }) => isMishap(end));
  const hasFailedEnough = (): boolean => failures().length >= MOST_FAILURES;

  const outsetOf = async (seed: number): Promise<Outset[]> => {
    const play = openings.get(seed) ?? (await player.play(sight.opening, seed));
    openings.set(seed, play);
    const start = pieceOn(controls.reader.gridIn(lastTurnOf(play)), controls, [sight.start]);
    return isWaiting(play) ? [{ seed, opening: sight.opening, start: start ?? sight.start }] : [];
  };
  const mapped = async (surveyor: Surveyor, seed: number): Promise<Deal[]> => {
    const [outset] = await outsetOf(seed);
    const { text } = controls.reader.read(lastTurnOf(openings.get(seed) as Play));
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

  const outsets = await player.each(seeds.slice(0, DEALS.blind), outsetOf, hasFailedEnough);
  const gauge = await findGauge(walker, outsets.flat());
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
  return { deals: withNews(deals, terms), failures: failures(), gauge: surveyor.gauge, openings };
}

/** A cell that brings only a message holds a guard who does no harm yet, or a diamond whose distance is left out. */
function withNews(deals: Deal[], { diamonds: count }: Terms): Deal[] {
  const noisyIn = ({ steps }: Deal): Step[] => {
    const noisy = steps.filter(({ news }) => news !== '');
    return [...new Map(noisy.map((step) => [cellName(step.target), step])).values()];
  };
  const counts = deals.map((deal) => noisyIn(deal).length);
  const usual = countWhere(counts, (noisy) => noisy > count / 2 && noisy <= count);
  const areGuards = deals.every(({ catches }) => catches.length === 0) && 2 * usual > deals.length;
  return deals.map((deal) => {
    const noisy = noisyIn(deal);
    const cells = noisy.map(({ target }) => target);
    const isOpen = (cell: Cell): boolean => deal.isOpen(cell) && !isAmong(cells, cell);
    const quiet = { ...deal, isOpen, steps: deal.steps.filter(({ news }) => news === '') };
    if (areGuards) return { ...quiet, catches: noisy };
    const areDiamonds = deal.listed > 0 && cells.length > 0 && deal.listed + cells.length === count;
    return areDiamonds ? { ...quiet, diamonds: [...deal.diamonds, ...cells], listed: count } : deal;
  });
}

export function usualAmong({ dealing: { deals, gauge }, walker, terms }: DiamondsFacts): Deal[] {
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
      diamonds.every((cell) => isInside(walker.terrain, cell)),
  );
  const surplus = ({ catches }: Deal): number => Math.abs(catches.length - count);
  return usual.sort((one, other) => surplus(one) - surplus(other));
}

/** One distance fewer, on a cell that no distance led to. */
function hasUnlistedFind({ steps, listed }: Deal, gauge: Gauge | undefined): boolean {
  return steps.some(({ text, news }) => news !== '' && gauge?.(text).length === listed - 1);
}

/** Whether the distances fit some cells, and stepping on such a cell is a find. */
async function leadToDiamonds(trial: Deal[], walker: Walker, terms: Terms): Promise<boolean> {
  let confirmed = 0;
  for (const deal of trial.filter(({ isExplained }) => isExplained)) {
    const finds = await walker.player.each(deal.diamonds, (cell) => isAFind(cell, deal, walker));
    const reached = countWhere(finds, (each) => each !== undefined);
    // With a guard too many, a diamond is most likely left out of the list.
    const isShort = deal.listed < terms.diamonds && deal.catches.length > deal.listed;
    if (!isShort && reached > 0 && countWhere(finds, Boolean) >= 0.7 * reached) confirmed++;
  }
  return confirmed > 0 && 2 * confirmed >= trial.length;
}

/** Gives nothing for a cell that is out of reach. */
async function isAFind(cell: Cell, deal: Deal, walker: Walker): Promise<boolean | undefined> {
  const route = wayTo(walker.terrain, deal.start, cell, deal.isOpen);
  if (!route?.length) return undefined;
  const off = walker.waysFrom(cell, () => true, opposite(route.at(-1) as Direction)).slice(0, 1);
  const steps = await walker.walk(deal, [...route, ...off]);
  const [before, onto, back] = [-2, -1, 0].map((at) => steps[route.length + at]);
  const isNews = onto?.news !== '' && onto?.news !== before?.news;
  const isShorter = before && back && numbersIn(back.text).length !== numbersIn(before.text).length;
  return onto?.end !== undefined || isNews || isShorter || back?.news !== before?.news;
}
