import { numbersIn } from '../reading.ts';
import type { Point } from './talk.ts';

/** The numbers that a program prints before the first move. */
export interface Told {
  readonly all: readonly number[];
  /** Those written as `a x b`. */
  readonly pairs: readonly Point[];
  readonly loose: readonly number[];
}

const PAIR = /(\d+(?:\.\d+)?)\s*[xX*×]\s*(\d+(?:\.\d+)?)/g;

export function toldIn(introduction: string): Told {
  const pairs = [...introduction.matchAll(PAIR)].map(
    ([, one, other]): Point => [Number(one), Number(other)],
  );
  return { all: numbersIn(introduction), pairs, loose: numbersIn(introduction.replace(PAIR, ' ')) };
}

/** The told number nearest to a measured one, if any is within `slack`. */
export function nearest(
  numbers: readonly number[],
  value: number,
  slack: number,
): number | undefined {
  return numbers
    .filter((number) => Math.abs(number - value) <= slack)
    .sort((one, other) => Math.abs(one - value) - Math.abs(other - value))[0];
}

/** How a size is told: as it is, with its two numbers the other way round, or not at all. */
export function tellingOf(
  { pairs, loose }: Told,
  [width, height]: Point,
  slack: number,
): 'true' | 'swapped' | undefined {
  const isPair = (one: number, other: number): boolean =>
    pairs.some(
      ([first, second]) => Math.abs(first - one) <= slack && Math.abs(second - other) <= slack,
    );
  if (
    isPair(width, height) ||
    [width, height].every((side) => nearest(loose, side, slack) !== undefined)
  )
    return 'true';
  return isPair(height, width) ? 'swapped' : undefined;
}
