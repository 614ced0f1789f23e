import type { Direction } from '../../../games/kit/grid.ts';
import { lapFrom, opposite, type Terrain } from '../../../judging/rules/grid/routes.ts';
import { isOn, type Outset, type Step, type Walker } from '../../../judging/rules/grid/walker.ts';
import { countWhere, slotsIn } from '../../../judging/rules/reading.ts';

/** Picks the distances out of a turn's text, in whatever order they come. */
export type Gauge = (text: string) => number[];

/**
 * A Manhattan distance changes by one with every step, and is back after a walk round four cells.
 * No label, counter or coordinate does both.
 */
export async function findGauge(walker: Walker, outsets: Outset[]): Promise<Gauge | undefined> {
  const { terrain } = walker;
  // Nothing is learnt in a batch, so each of its steps would try anew what follows a quiet one.
  for (const outset of outsets.slice(0, 3)) {
    const [step] = await walker.walk(outset, walkFrom(outset, terrain).slice(0, 1));
    if (step?.news === '') break;
  }
  const laps = await walker.player.each(outsets, (outset) =>
    walker.walk(outset, walkFrom(outset, terrain)),
  );
  const quiet = laps.filter(
    (steps) => steps.length === 5 && steps.every((step) => isOn(step, step.target)),
  );
  const slotsOfLaps = quiet.map((steps: Step[]) => steps.map(({ text }) => slotsIn(text)));
  const names = new Set(slotsOfLaps.flat().flatMap((slots) => [...slots.keys()]));

  const chosen = [...names].filter((name) => {
    const series = slotsOfLaps.map((lap) => lap.map((slots) => inOrder(slots.get(name))));
    // A lap that crosses a diamond proves nothing.
    return 2 * countWhere(series, isDistanceLike) >= series.length;
  });
  if (chosen.length === 0) return undefined;
  // With scanf("%c"), Enter is a key too, and all is printed twice.
  const printsTwice = slotsOfLaps
    .flat()
    .every((slots) => chosen.every((name) => isDoubled(slots.get(name) ?? [])));
  return (text) => {
    const slots = slotsIn(text);
    return chosen.flatMap((name) => {
      const values = slots.get(name) ?? [];
      return printsTwice && isDoubled(values) ? values.slice(values.length / 2) : values;
    });
  };
}

/** A lap and one step more. Every other deal has it turned round, to get past what lies on the first. */
function walkFrom({ start, seed }: Outset, terrain: Terrain): Direction[] {
  const lap = lapFrom(start, terrain);
  const steps = seed % 2 ? lap : lap.toReversed().map(opposite);
  return [...steps, ...steps.slice(0, 1)];
}

function isDoubled(values: readonly number[]): boolean {
  const half = values.length / 2;
  return Number.isInteger(half) && `${values.slice(0, half)}` === `${values.slice(half)}`;
}

function isDistanceLike(lap: readonly number[][]): boolean {
  const stepsByOne = lap.slice(1).every((now, index) => isOneStepApart(lap[index] ?? [], now));
  return stepsByOne && `${lap[0]}` === `${lap[4]}` && new Set(lap.map(String)).size > 1;
}

/** Whether each value can have changed by exactly one. */
export function isOneStepApart(before: readonly number[], now: readonly number[]): boolean {
  const [then, sorted] = [inOrder(before), inOrder(now)];
  const odd = (values: readonly number[]): number => countWhere(values, (value) => value % 2 === 1);
  const isNear = (value: number, place: number): boolean =>
    Number.isInteger(value) && Math.abs(value - (then[place] ?? -9)) <= 1;
  const hasChanged = odd(now) === before.length - odd(before);
  return now.length > 0 && now.length === before.length && sorted.every(isNear) && hasChanged;
}

const inOrder = (values: readonly number[] = []): number[] => values.toSorted((a, b) => a - b);
