import type { NewFile } from '../cases/new-files.ts';
import { type Option, textOption } from '../common/options.ts';
import { playPiped } from '../console/pipe-loop.ts';
import { Recording } from '../console/recording.ts';
import type { Game } from '../games/game.ts';
import { Match, type Setup } from '../games/match.ts';
import type { Arguments } from './arguments.ts';
import { announcePickedSeed, COURSE, optionsOf } from './setup.ts';
import { isTerminal, remark, standardInput, write } from './streams.ts';

const RECORD: Option = {
  name: 'record',
  value: 'NAME',
  help: 'save the game as NAME.in, NAME.args and NAME.out',
};

export function playOptionsOf(game: Game): Option[] {
  return [...optionsOf(game), COURSE, RECORD];
}

export function wantsLiveScreen({ options }: Arguments): boolean {
  return !options.plain && process.env.TERM !== 'dumb' && isTerminal(0) && isTerminal(1);
}

export function recordingOf(
  setup: Setup,
  { options }: Arguments,
  more: readonly NewFile[],
): Recording | undefined {
  const name = textOption(options, 'record');
  return name ? new Recording(name, setup, more) : undefined;
}

export function playPlain(setup: Setup, args: Arguments, recording?: Recording): number {
  announcePickedSeed(setup, args);
  const end = playPiped(new Match(setup), { input: standardInput(), write, remark }, recording);
  if (end === 'input-ended') remark('the input ended before the game did');
  return 0;
}
