import { textOption } from '../common/options.ts';
import { playPiped } from '../console/pipe-loop.ts';
import { Recording } from '../console/recording.ts';
import type { Game } from '../games/game.ts';
import { Match } from '../games/match.ts';
import type { Arguments } from './arguments.ts';
import { announcePickedSeed, randomSeed, setUp } from './setup.ts';
import { isTerminal, remark, standardInput, writeBytes } from './streams.ts';

export async function play(game: Game, args: Arguments): Promise<number> {
  const setup = setUp(game, args, randomSeed);
  const name = textOption(args.options, 'record');
  const recording = name ? new Recording(name, setup) : undefined;

  if (!args.options.plain && process.env.TERM !== 'dumb' && isTerminal(0) && isTerminal(1)) {
    const { playOnTerminal } = await import('./play-live.ts');
    return playOnTerminal(setup, recording);
  }

  announcePickedSeed(setup, args);
  const pipes = { input: standardInput(), write: writeBytes, remark };
  const end = playPiped(new Match(setup), pipes, recording);
  if (end === 'input-ended') remark('the input ended before the game did');
  return 0;
}
