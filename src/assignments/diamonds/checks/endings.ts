// How a series of catches or finds comes to its end.
import { isOn, type Step } from '../../../judging/rules/grid/walker.ts';
import { slotsIn, wordsIn } from '../../../judging/rules/reading.ts';
import { type Chase, type Event, endAt } from '../studies/errands.ts';

/** The catches before the one that ends the game, or starts a new one. */
export function survived({ catches, deal }: Chase): Event[] {
  const isHome = ({ step }: Event): boolean =>
    isOn(step, deal.start) || isOn(step, catches[0]?.step.at ?? deal.start);
  const fatal = catches.findIndex(
    (event, index) =>
      endAt(event) ||
      (isHome(event) && restarts(event, catches.slice(0, index), catches[index + 1])),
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
  if (!next) return changed > 2;
  const line = firstLineOf(first);
  return changed > 3 || (firstLineOf(next) === line && firstLineOf(earlier[1] ?? first) !== line);
}

function firstLineOf({ step }: Event): string {
  const [word = ''] = step.news.split(' ');
  return `${step.text.split('\n').filter((line) => line.includes(word))}`;
}

export function newWordsOf({ step, after }: Event, earlier: readonly Event[]): string[] {
  const wordsOf = (steps: readonly Step[]): string[] => steps.flatMap(({ news }) => wordsIn(news));
  const known = new Set(wordsOf(earlier.flatMap((each) => [each.step, ...each.after])));
  return wordsOf([step, ...after]).filter((word) => !known.has(word));
}

export function hasNewWords(event: Event, earlier: readonly Event[]): boolean {
  return newWordsOf(event, earlier).length > 0;
}
