import { closestMatch } from 'leven';
import { quoted } from './text.ts';
import { UserError } from './user-error.ts';

const MOST_NAMES_LISTED = 16;

/** Finds the choice with the typed name, or fails and names the nearest. */
export function choose<Choice>(
  what: string,
  typed: string,
  choices: readonly Choice[],
  nameOf: (choice: Choice) => string,
): Choice {
  const found = choices.find((choice) => nameOf(choice) === typed);
  if (found !== undefined) return found;

  const names = choices.map(nameOf);
  const canList = names.length <= MOST_NAMES_LISTED;
  const nearest =
    names.find((name) => typed.length > 2 && name.startsWith(typed)) ??
    closestMatch(typed.toLowerCase(), names, canList ? { maxDistance: 2 } : {});
  const advice = nearest ? `Did you mean ${nearest}?` : `Choose from ${names.join(', ')}.`;
  throw new UserError(`unknown ${what} ${quoted(typed)}. ${advice}`);
}
