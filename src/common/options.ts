import { quoted } from './text.ts';
import { UserError } from './user-error.ts';

export interface Option {
  readonly name: string;
  /** What the help calls the option's value. An option without one is a switch. */
  readonly value?: string;
  /** A list takes every word up to the next option. */
  readonly isList?: boolean;
  /** Given again, its values add up, with this between them. Otherwise the last one wins. */
  readonly joinedBy?: string;
  readonly help: string;
}

/** Options as they were typed, by name. A list's words are joined by spaces. */
export type OptionValues = Readonly<Record<string, string | true | undefined>>;

export function wordsOf(list: string): string[] {
  return list.match(/\S+/g) ?? [];
}

export function wholeNumberOption(flag: string, text: string, least: number, most: number): number {
  const value = Number(text);
  if (/^\d+$/.test(text) && value >= least && value <= most) return value;
  throw new UserError(`${flag} takes a whole number from ${least} to ${most}, not ${quoted(text)}`);
}

/** The value of an option that is no switch. */
export function textOption(options: OptionValues, name: string): string | undefined {
  const value = options[name];
  return value === true ? undefined : value;
}
