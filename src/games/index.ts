import { choose } from '../common/choose.ts';
import { UserError } from '../common/user-error.ts';
import { detector } from './detector/index.ts';
import { diamonds } from './diamonds/index.ts';
import type { Game } from './game.ts';
import { maze } from './maze/index.ts';

export const GAMES: readonly Game[] = [diamonds, maze, detector];
export const DEFAULT_GAME: Game = diamonds;

export function gameNamed(typed: string | undefined): Game {
  if (typed === undefined || typed.startsWith('-'))
    throw new UserError(`name the game first: ${GAMES.map(({ name }) => name).join(', ')}`);
  return choose('game', typed, GAMES, ({ name }) => name);
}
