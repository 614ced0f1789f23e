import type { Terms } from '../../../games/diamonds/rules.ts';
import { neighbours } from '../../../games/diamonds/rules.ts';
import { type Cell, DOWN, isAmong, isInside, LEFT, RIGHT, UP } from '../../../games/kit/grid.ts';
import { CannotTell } from '../finding.ts';
import { endOf, opposite } from '../grid/routes.ts';
import { isOn, type Outset, type Walker } from '../grid/walker.ts';
import { isMishap, type Play } from '../player.ts';
import { countWhere, range } from '../reading.ts';
import { findGauge, type Gauge, isOneStepApart } from './gauges.ts';
import type { Sight } from './sight.ts';
import { type Deal, routeOn, type Surveyor, survey } from './survey.ts';
import { Suspects } from './suspects.ts';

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
const DEALS = { trial: 6, blind: 16, mapped: 48, glanced: 352 };
const MOST_FAILURES = 3;
const RINGS = [
  [UP, RIGHT, DOWN, DOWN, LEFT, LEFT, UP, UP],
  [DOWN, LEFT, UP, UP, RIGHT, RIGHT, DOWN, DOWN],
  [LEFT, DOWN, RIGHT, RIGHT, UP, UP, LEFT, LEFT],
];

export async function studyDeals(walker: Walker, sight: Sight, terms: Terms): Promise<Dealing> {
  const { player, controls } = walker;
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
    const start = walker.pieceOn(grids.at(-1), sight.start) ?? sight.start;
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
    for (const seed of sight.seeds.slice(0, DEALS.trial))
      deals.push(...(await mapped(surveyor, seed)));
    return deals;
  };

  const outsets = (await player.each(range(16, 1), outsetOf, hasFailedEnough)).flatMap(
    (each) => each?.outset ?? [],
  );
  const gauge = await findGauge(walker, outsets);
  const trial = gauge ? await mappedInTurn({ walker, terms, gauge }) : [];
  const isTrusted =
    2 * countWhere(trial, (deal) => hasUnlistedFind(deal, gauge)) <= trial.length &&
    (await leadToDiamonds(trial, walker, terms));

  const surveyor = { walker, terms, gauge: isTrusted ? gauge : undefined };
  const deals = isTrusted ? trial : await mappedInTurn(surveyor);
  const later = range(isTrusted ? DEALS.mapped : DEALS.blind, 1).filter(
    (seed) => !sight.seeds.slice(0, DEALS.trial).includes(seed),
  );
  const isEnough = (some: readonly Deal[][]): boolean =>
    hasFailedEnough() || some.flat().some(({ strays }) => strays.some(({ end }) => end === 'hang'));
  deals.push(...(await player.each(later, (seed) => mapped(surveyor, seed), isEnough)).flat());

  if (isTrusted) {
    const glance = async (seed: number): Promise<Deal[]> =>
      (await looksOdd(surveyor, sight, seed)) ? mapped(surveyor, seed) : [];
    const isOver = (some: readonly Deal[][]): boolean =>
      failures().length > 0 || some.flat().length > 24;
    deals.push(
      ...(await player.each(range(DEALS.glanced, DEALS.mapped + 1), glance, isOver)).flat(),
    );
  }
  if (deals.length === 0) throw new CannotTell('no deal could be played');
  return { deals, failures: failures(), gauge: surveyor.gauge, openings };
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
  const size = walker.controls.reader.layout;
  let confirmed = 0;
  for (const deal of trial.filter(({ isExplained }) => isExplained)) {
    const routes = deal.diamonds
      .map((cell) => routeOn(deal, size, deal.start, cell))
      .filter((route) => route !== undefined);
    const finds = await walker.player.each(routes, async (route) => {
      const steps = await walker.walk(deal, [...route, opposite(route.at(-1) ?? UP)]);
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

/** A run or two round the start, for a fault too rare to show in the deals that are mapped whole. */
async function looksOdd(
  { walker, terms, gauge }: Surveyor,
  { opening, start }: Sight,
  seed: number,
): Promise<boolean> {
  const { reader } = walker.controls;
  const suspects = new Suspects(terms.size, terms.diamonds);
  const guards: Cell[] = [];
  for (const ring of RINGS) {
    const onField = ring.filter((_way, index) =>
      range(index + 1, 1).every((count) =>
        isInside(reader.layout, endOf(start, ring.slice(0, count))),
      ),
    );
    let before: number[] = [];
    for await (const step of walker.steps({ seed, opening, start }, onField)) {
      if (isMishap(step.end)) return true;
      if (before.length === 0) {
        before = gauge?.(reader.read(step.moment.play.turns[opening.length] ?? '').text) ?? [];
        suspects.note(start, before);
      }
      if (suspects.listed > 0 && suspects.listed < terms.diamonds) return true;
      const values = gauge?.(step.text) ?? [];
      if (!isOn(step, step.target)) guards.push(step.target);
      if (!isOn(step, step.target) || values.includes(0) || !isOneStepApart(before, values)) break;
      suspects.note(step.target, values);
      before = values;
    }
    const isLone = (guard: Cell): boolean =>
      !neighbours(guard).some((cell) => isAmong(suspects.cells, cell));
    if (guards.length === 0 || guards.some(isLone)) return guards.length > 0;
  }
  return false;
}
