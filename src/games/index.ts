import { detector } from './detector/index.ts';
import { diamonds } from './diamonds/index.ts';
import type { Game } from './game.ts';
import { maze } from './maze/index.ts';

export const GAMES: readonly Game[] = [diamonds, maze, detector];
export const DEFAULT_GAME: Game = diamonds;
