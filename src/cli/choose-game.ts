import { choose } from '../common/choose.ts';
import { UserError } from '../common/user-error.ts';
import type { Game } from '../games/game.ts';
import { GAMES } from '../games/index.ts';

export function chooseGame(typed: string | undefined): Game {
  if (typed === undefined || typed.startsWith('-')) {
    throw new UserError(`name the game first: ${GAMES.map(({ name }) => name).join(', ')}`);
  }
  return choose('game', typed, GAMES, ({ name }) => name);
}
