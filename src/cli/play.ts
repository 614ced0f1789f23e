import { playPiped } from '../console/pipe-loop.ts';
import type { Game } from '../games/game.ts';
import type { Arguments } from './arguments.ts';
import { announcedRandomSeed, setUp } from './setup.ts';
import { remark, standardInput, writeBytes } from './streams.ts';

export function play(game: Game, args: Arguments): number {
  const setup = setUp(game, args, announcedRandomSeed);
  const end = playPiped(setup, { input: standardInput(), write: writeBytes, remark });
  if (end === 'input-ended') remark('the input ended before the game did');
  return 0;
}
