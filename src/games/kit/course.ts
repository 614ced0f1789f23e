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
  /** The assignment's rules in order, each with its points. */
  readonly marks: Readonly<Record<string, number>>;
  /** What the source must not have, each with its deduction. */
  readonly restrictions?: Readonly<Record<string, number>>;
}

/** A value for each of a game's settings. */
export interface Course {
  readonly numbers: Readonly<Record<string, string>>;
  readonly wording: Readonly<Record<string, string>>;
  readonly marks: Settings['marks'];
  readonly criteria: Readonly<Record<string, Criterion>>;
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

const UNRESTRICTED = { 'no-arrays': 0, 'no-goto': 0, 'no-globals': 0 };

export function defaultCourse({ numbers, wording, marks, restrictions }: Settings): Course {
  const valuesOf = (settings: Settings['numbers']): Record<string, string> =>
    Object.fromEntries(Object.entries(settings).map(([name, { value }]) => [name, value]));
  return {
    numbers: valuesOf(numbers),
    wording: valuesOf(wording),
    marks,
    criteria: {},
    restrictions: { ...UNRESTRICTED, ...restrictions },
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
