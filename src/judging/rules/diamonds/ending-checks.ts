// Catches, lives, and the two ways in which a game ends.
import { cellName, type Direction, isSameCell } from '../../../games/kit/grid.ts';
import { broken, held, type Outcome, undecided } from '../finding.ts';
import { opposite } from '../grid/routes.ts';
import type { Step } from '../grid/walker.ts';
import { describeEnd, isMishap } from '../player.ts';
import { countWhere, range, slotsIn, wordsIn } from '../reading.ts';
import { type Chase, type Event, endAt } from './errands.ts';
import { steadyStrays } from './move-checks.ts';
import type { DiamondsStudy } from './study.ts';
import { routeOn } from './survey.ts';

export async function catchReturns({ dealing, chases, terms }: DiamondsStudy): Promise<Outcome> {
  const { deals } = await dealing();
  const [crash] =
    steadyStrays(deals).length > 0
      ? []
      : deals.flatMap(({ strays, catches }) => (catches.length === 0 ? strays : []));
  if (crash && isMishap(crash.end))
    return broken(
      `On ${cellName(crash.target)}, next to a diamond, the program ${describeEnd(crash.end)}.`,
      crash.moment,
    );

  const later = (await chases()).flatMap((chase) =>
    survived(chase)
      .slice(0, terms.lives)
      .map(({ step }) => ({ step, start: chase.deal.start })),
  );
  const catches = [
    ...deals.flatMap(({ catches, start }) => catches.map((step) => ({ step, start }))),
    ...later,
  ].filter(({ step }) => step.at);
  // A wrong start is charged elsewhere, so either start will do.
  const wrong = catches.find(
    ({ step: { at }, start }) => at && !isSameCell(at, start) && !isSameCell(at, terms.start),
  )?.step;
  if (wrong?.at)
    return broken(
      `After the catch on ${cellName(wrong.target)} the hunter is on ${cellName(wrong.at)}: send him back to ${cellName(terms.start)}.`,
      wrong.moment,
    );
  return catches[0] ? held(catches[0].step.moment) : undecided('no catch was survived');
}

export async function lives({ chases, terms }: DiamondsStudy): Promise<Outcome> {
  const series = (await chases())
    .map((chase) => survived(chase).slice(0, terms.lives))
    .filter((catches) => catches.length >= Math.min(2, terms.lives));
  const [first] = series;
  const last = first?.at(-1)?.step;
  if (!first || !last) return undecided('too few catches were survived');
  if (first.length === 1)
    return /\d/.test(last.text)
      ? held(last.moment)
      : undecided('one catch does not show how the lives are told');
  if (2 * countWhere(series, tellsLives) > series.length) return held(last.moment);
  const [one, two] = first.map(({ step }) => `${wordsIn(step.text)}`);
  if (one !== two) return undecided('the lives are not told as a number');
  return broken(
    'Each catch should tell the lives that are left, one fewer than before, but no number here counts them.',
    (first[1] as Event).step.moment,
  );
}

/** A number, or a row of hearts, that moves by one with each catch. The last life may have words of its own. */
function tellsLives(catches: readonly Event[]): boolean {
  const readings = [
    ({ step }: Event): string => step.text,
    ({ after }: Event): string => after[0]?.text ?? '',
  ];
  return readings.some((textOf) => {
    const counts = catches.map((event) => countsIn(textOf(event)));
    const isReworded = (index: number): boolean =>
      index >= 2 && catches[index]?.step.news !== catches[0]?.step.news;
    return [...(counts[0] ?? [])].some(([slot, first]) =>
      [-1, 1].some((change) =>
        counts.every((each, index) => {
          const due = first + change * index;
          // "1 life" and "2 lives" may stand in different slots.
          const isSingular =
            index > 0 &&
            due <= 1 &&
            catches[index]?.step.news !== catches[0]?.step.news &&
            [...each.values()].includes(due);
          return (
            (each.get(slot) ?? (slot.length <= 2 ? 0 : undefined)) === due ||
            isReworded(index) ||
            isSingular
          );
        }),
      ),
    );
  });
}

function countsIn(text: string): Map<string, number> {
  const counts = new Map<string, number>();
  for (const [slot, values] of slotsIn(text))
    for (const [index, value] of values.entries()) counts.set(`${slot} ${index} `, value);
  for (const symbol of text.match(/[^\s\d\p{Ll}]|o/gu) ?? [])
    counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
  return counts;
}

export async function fourthCatch({ chases, terms }: DiamondsStudy): Promise<Outcome> {
  const outcomes = (await chases()).map((chase) => lossIn(chase, terms.lives));
  const decided = outcomes.filter(({ verdict }) => verdict !== 'undecided');
  // Two guards on one cell may cost two lives, so one good game is enough.
  return (
    decided.find(({ verdict }) => verdict === 'held') ?? decided[0] ?? (outcomes[0] as Outcome)
  );
}

function lossIn(chase: Chase, lives: number): Outcome {
  const count = survived(chase).length + 1;
  const fatal = chase.catches[count - 1];
  const should = `With ${lives} lives, the hunter survives ${lives} catches and catch ${lives + 1} ends the game`;
  if (fatal) {
    const { end, moment } = endAt(fatal) ?? fatal.step;
    if (isMishap(end)) return broken(`At catch ${count} the program ${describeEnd(end)}.`, moment);
    if (count === lives + 1) return held(moment);
    if (count === 1 && end === 'asks')
      return undecided('after a catch it waits for something that the judge cannot give');
    if (count <= lives) return broken(`${should}, but here catch ${count} ends it.`, moment);
  }
  const extra = chase.catches[lives + 1];
  const due = chase.catches[lives];
  if (!due || (!extra && hasNewWords(due, chase.catches.slice(0, lives))))
    return undecided(`${lives + 1} catches in one game could not be brought about`);
  return broken(`${should}, but here play goes on.`, (due.after[0] ?? due.step).moment);
}

/** The catches before the one that ends the game, or starts a new one. */
function survived({ catches }: Chase): Event[] {
  const fatal = catches.findIndex(
    (event, index) => endAt(event) || restarts(event, catches.slice(0, index), catches[index + 1]),
  );
  return catches.slice(0, fatal < 0 ? undefined : fatal);
}

/** New words, and then either another deal or the first catch all over again. */
function restarts(event: Event, earlier: readonly Event[], next: Event | undefined): boolean {
  const [first] = earlier;
  if (!first || !hasNewWords(event, earlier)) return false;
  const [then, now = []] = [first, event].map(({ after }) => slotsIn(after[1]?.text ?? ''));
  const changed = [...now].flatMap(([slot, values]) =>
    values.filter((value, index) => value !== then?.get(slot)?.[index]),
  ).length;
  return (
    changed > 3 ||
    (!next && changed > 2) ||
    (next !== undefined &&
      firstLineOf(next) === firstLineOf(first) &&
      firstLineOf(first) !== firstLineOf(earlier[1] ?? first))
  );
}

function firstLineOf({ step }: Event): string {
  const [word = ''] = step.news.split(' ');
  return step.text
    .split('\n')
    .filter((line) => line.includes(word))
    .join();
}

function hasNewWords({ step, after }: Event, earlier: readonly Event[]): boolean {
  const wordsOf = (steps: readonly Step[]): string[] => steps.flatMap(({ news }) => wordsIn(news));
  const known = new Set(wordsOf(earlier.flatMap((each) => [each.step, ...each.after])));
  return wordsOf([step, ...after]).some((word) => !known.has(word));
}

export async function win({ harvests, walker, terms }: DiamondsStudy): Promise<Outcome> {
  const played = await harvests();
  const count = played[0]?.order.length ?? 0;
  for (const { steps, finds, order } of played) {
    const last = finds[order.length - 1];
    const stop = steps.at(-1) as Step;
    if (isMishap(stop.end))
      return broken(
        `After ${finds.length} diamonds the program ${describeEnd(stop.end)}.`,
        stop.moment,
      );
    if (!last && (!stop.end || (stop.end === 'asks' && finds.length < 2)))
      return undecided('the walk round the diamonds went astray');
    if (!last)
      return broken(
        `The game ends after ${finds.length} of its ${order.length} diamonds: only the last one wins.`,
        stop.moment,
      );
    if (
      steps.some(({ at, target }) => at && !isSameCell(at, target)) &&
      !hasNewWords(last, finds.slice(0, -1))
    )
      return undecided('the walk round the diamonds went astray');
    if (endAt(last) || stop.end || hasNewWords(last, finds.slice(0, -1))) continue;
    if (count < terms.diamonds) return undecided(`there must be ${terms.diamonds} diamonds first`);
    return broken(
      `All ${order.length} diamonds are collected, but no win is announced and play goes on.`,
      last.step.moment,
    );
  }

  const legs = await walker();
  const { deal, order: [first] = [], finds } = played[0] ?? {};
  const route =
    deal && first && count > 1
      ? routeOn(deal, legs.controls.reader.layout, deal.start, first)
      : undefined;
  if (deal && route) {
    const onto = route.at(-1) as Direction;
    const stop = (
      await legs.walk(deal, [...route, ...range(count).flatMap(() => [opposite(onto), onto])])
    ).at(-1);
    if (stop?.end)
      return broken(
        'Stepping on one diamond again and again ends the game: count each only once.',
        stop.moment,
      );
  }
  return held(finds?.at(-1)?.step.moment);
}
