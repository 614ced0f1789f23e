// The values of a course's `marks` and `criteria`.
import { isScalar } from 'yaml';
import { quoted } from '../../common/text.ts';
import { UserError } from '../../common/user-error.ts';
import type { Criterion } from '../../games/kit/course.ts';

const MOST_POINTS = 1000;
/** These mean something else in `decisions.csv` or `marks.csv`. */
const TAKEN = /^(adjust|student|id|mark|undecided|notes|(mend|no)-.*)$/;

export function pointsIn(name: string, text: string): number {
  // Quarters add up exactly.
  if (/^\d+(\.(0+|25|50?|75))?$/.test(text) && Number(text) <= MOST_POINTS) return Number(text);
  throw new UserError(
    `${name} takes points from 0 to ${MOST_POINTS}, in steps of 0.25, not ${quoted(text)}`,
  );
}

export function isTaken(name: string, others: readonly string[]): boolean {
  return others.includes(name) || TAKEN.test(name);
}

export function criterionName(typed: string, rules: readonly string[], what = 'criterion'): string {
  const name = typed.toLowerCase();
  if (!/^\p{L}[\p{L}\p{M}\d -]{0,39}$/u.test(name))
    throw new UserError(
      `a ${what}'s name takes up to 40 letters, digits and hyphens, not ${quoted(typed)}`,
    );
  if (isTaken(name, rules))
    throw new UserError(`the name ${name} is in use, so give this ${what} another`);
  return name;
}

export function criterionIn(name: string, value: unknown): Criterion {
  if (!isScalar(value))
    throw new UserError(
      `${name} takes its points and then any words on it, such as: 10 clear names`,
    );
  const [points = '', ...words] = String(value.value).trim().split(/\s+/);
  return { points: pointsIn(name, points), ...(words.length > 0 && { meaning: words.join(' ') }) };
}
