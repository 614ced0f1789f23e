// Catches, lives, and the loss.

import { cellName, isSameCell } from '../../../games/kit/grid.ts';
import { cellsWith } from '../../../judging/rules/grid/grid-reader.ts';
import type { Step } from '../../../judging/rules/grid/walker.ts';
import { describeEnd, isMishap } from '../../../judging/rules/play.ts';
import { countWhere, numbersIn, slotsIn, wordsIn } from '../../../judging/rules/reading.ts';
import {
  broken,
  held,
  type Moment,
  outOfReach,
  type Ruling,
  undecided,
} from '../../../judging/rules/ruling.ts';
import { type Chase, type Event, endAt } from '../studies/errands.ts';
import type { DiamondsFacts } from '../studies/index.ts';
import { isCaught } from '../studies/survey.ts';
import { hasNewWords, survived } from './endings.ts';

export function catchReturns({ dealing, chases, sight, terms }: DiamondsFacts): Ruling {
  const catches = [
    ...dealing.deals.flatMap(({ catches, start }) => catches.map((step) => ({ step, start }))),
    ...chases.flatMap((chase) =>
      survived(chase)
        .slice(0, terms.lives)
        .map(({ step }) => ({ step, start: chase.deal.start })),
    ),
  ].filter(({ step }) => step.at);
  // A wrong start is charged elsewhere, so either start will do.
  const wrong = catches.find(
    ({ step: { at }, start }) => at && !isSameCell(at, start) && !isSameCell(at, terms.start),
  )?.step;
  if (wrong && cellsWith(sight.piece, wrong.grids.at(-1)).length > 1)
    return undecided('after a catch, the grid shows several hunters', wrong.moment);
  if (wrong?.at)
    return broken(
      `After the catch on ${cellName(wrong.target)} the hunter walks on from ${cellName(wrong.at)}: send him back to ${cellName(terms.start)}.`,
      wrong.moment,
    );
  return catches[0] ? held(catches[0].step.moment) : noneSurvived(chases);
}

function noneSurvived([chase]: readonly Chase[]): Ruling {
  const first = chase?.catches[0];
  const stop = first && endAt(first);
  if (!stop || stop.end === 'asks')
    return undecided('too few catches were survived', first?.step.moment);
  return outOfReach(`At the first catch, the program ${describeEnd(stop.end)}.`, stop.moment);
}

export function lives({ chases, terms }: DiamondsFacts): Ruling {
  const all = chases.map((chase) => survived(chase).slice(0, terms.lives));
  const most = Math.max(...all.map(({ length }) => length));
  const series = all.filter(({ length }) => length >= Math.min(2, most));
  const [first] = series;
  const last = first?.at(-1)?.step;
  if (!first || !last) return noneSurvived(chases);
  if (first.length === 1)
    return numbersInNews(last).length > 0
      ? held(last.moment)
      : undecided('one catch does not show how the lives are told', last.moment);
  if (2 * countWhere(series, tellsLives) > series.length) return held(last.moment);
  const [one, two] = first.map(({ step }) => `${wordsIn(step.text)}`);
  const [earlier, later] = first.map(({ step }) => step.moment) as [Moment, Moment];
  const both = { ...later, shown: [earlier.turn] };
  if (one !== two) return undecided('the lives are not told as a number', both);
  return broken(
    'Each catch should tell the lives that are left, one fewer than before, but no number here counts them.',
    both,
  );
}

function numbersInNews({ text, news }: Step): number[] {
  const isNews = (line: string): boolean => wordsIn(line).some((word) => news.includes(word));
  return text.split('\n').filter(isNews).flatMap(numbersIn);
}

/** A number, or a row of hearts, that moves by one with each catch. It may come with the next step. */
function tellsLives(catches: readonly Event[]): boolean {
  const readings = [catches.map(({ step }) => step), catches.map(({ after }) => after[0])];
  return readings.some((steps) => {
    const counts = steps.map((step) => countsIn(step?.text ?? ''));
    const movesBy = (change: number, slot: string, first: number): boolean =>
      catches.every(({ step }, index) => {
        const due = first + change * index;
        // "1 life" may stand in another slot than "2 lives", and the last life may have words of its own.
        const isReworded = step.news !== catches[0]?.step.news;
        if (isReworded && (index >= 2 || (due <= 1 && numbersInNews(step).includes(due))))
          return true;
        return (counts[index]?.get(slot) ?? (slot.length <= 2 ? 0 : undefined)) === due;
      });
    return [...(counts[0] ?? [])].some((each) => movesBy(-1, ...each) || movesBy(1, ...each));
  });
}

function countsIn(text: string): Map<string, number> {
  const counts = new Map<string, number>();
  for (const [slot, values] of slotsIn(text))
    for (const [index, value] of values.entries()) counts.set(`${slot} ${index} `, value);
  const signs = text.replace(/\p{L}+/gu, (word) => (new Set(word).size > 1 ? '' : word));
  for (const symbol of signs.match(/[^\s\d\p{Ll}]|o/gu) ?? [])
    counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
  return counts;
}

export function fourthCatch({ chases, terms }: DiamondsFacts): Ruling {
  const outcomes = chases.map((chase) => lossIn(chase, terms.lives));
  // Two guards on one cell may cost two lives, and a hunter who has strayed may meet one unseen.
  const isSure = ({ deal, catches }: Chase): boolean =>
    deal.catches.length === terms.diamonds && !catches.some(({ after }) => after.some(isCaught));
  const sure = chases.filter(isSure).map((chase) => lossIn(chase, terms.lives));
  const firstIn = (some: Ruling[], wanted: string): Ruling | undefined =>
    some.find(({ verdict }) => verdict === wanted);
  const ruling = firstIn(sure, 'broken') ?? firstIn(outcomes, 'held');
  return ruling ?? firstIn(outcomes, 'broken') ?? (outcomes[0] as Ruling);
}

function lossIn(chase: Chase, lives: number): Ruling {
  const count = survived(chase).length + 1;
  const fatal = chase.catches[count - 1];
  const should = `With ${lives} lives, the hunter survives ${lives} catches and catch ${lives + 1} ends the game`;
  if (fatal) {
    const { end, moment } = endAt(fatal) ?? fatal.step;
    if (isMishap(end)) return broken(`At catch ${count} the program ${describeEnd(end)}.`, moment);
    if (count === lives + 1) return held(moment);
    if (count === 1 && end === 'asks')
      return undecided('after a catch it waits for something that the judge cannot give', moment);
    if (count < lives && !endAt(fatal))
      return undecided(`after catch ${count}, a new game may have begun`, moment);
    if (count <= lives) return broken(`${should}, but here catch ${count} ends it.`, moment);
  }
  const extra = chase.catches[lives + 1];
  const due = chase.catches[lives];
  if (!due || (!extra && hasNewWords(due, chase.catches.slice(0, lives))))
    return undecided(
      `${lives + 1} catches in one game could not be brought about`,
      chase.catches.at(-1)?.step.moment,
    );
  return broken(`${should}, but here play goes on.`, (due.after[0] ?? due.step).moment);
}
