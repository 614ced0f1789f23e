import { quoted } from '../../common/text.ts';
import { UserError } from '../../common/user-error.ts';

/** Something that a course may set. */
export interface Setting {
  readonly value: string;
  readonly help: string;
  /** The names that a sentence may hold in braces. Only a sentence has this list. */
  readonly placeholders?: readonly string[];
}

export interface Settings {
  readonly numbers: Readonly<Record<string, Setting>>;
  readonly wording: Readonly<Record<string, Setting>>;
}

/** A value for each of a game's settings, and how the class is marked. */
export interface Course extends Scoring {
  readonly numbers: Readonly<Record<string, string>>;
  readonly wording: Readonly<Record<string, string>>;
  /** By rule, the points that replace the assignment's own. */
  readonly marks: Readonly<Record<string, number>>;
}

/** What any assignment may add to its rules. */
export interface Scoring {
  readonly title?: string;
  /** The teacher's own text, in Markdown. */
  readonly handout?: string;
  readonly criteria: Readonly<Record<string, Criterion>>;
  /** What the source must not have, each with its deduction. */
  readonly restrictions: Readonly<Record<string, number>>;
  /** The code that the students were given. */
  readonly starter: string;
}

/** Something that the teacher marks by hand. */
export interface Criterion {
  readonly points: number;
  readonly meaning?: string;
}

/** A value that a game cannot be played with. The first of `keys` that the file sets gives the line. */
export class SettingError extends UserError {
  readonly keys: readonly string[];

  constructor(keys: readonly string[], message: string) {
    super(message);
    this.keys = keys;
  }
}

export function defaultCourse({ numbers, wording }: Settings): Course {
  const valuesOf = (settings: Settings['numbers']): Record<string, string> =>
    Object.fromEntries(Object.entries(settings).map(([name, { value }]) => [name, value]));
  return {
    numbers: valuesOf(numbers),
    wording: valuesOf(wording),
    marks: {},
    criteria: {},
    restrictions: {},
    starter: '',
  };
}

export function wholeNumber(
  { numbers }: Course,
  name: string,
  least: number,
  most: number,
): number {
  const text = numbers[name] ?? '';
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new SettingError(
    [`numbers.${name}`],
    `${name} takes a whole number from ${least} to ${most}, not ${quoted(text)}`,
  );
}

export function isAlike(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
