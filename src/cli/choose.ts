import { closestMatch } from 'leven';
import { quoted } from '../common/text.ts';
import { UserError } from '../common/user-error.ts';
import type { Game } from '../games/game.ts';
import { GAMES } from '../games/index.ts';

const MOST_NAMES_LISTED = 10;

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

export function chooseGame(typed: string | undefined): Game {
  if (typed === undefined || typed.startsWith('-')) {
    throw new UserError(`name the game first: ${GAMES.map(({ name }) => name).join(', ')}`);
  }
  return choose('game', typed, GAMES, ({ name }) => name);
}
