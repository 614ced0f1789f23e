import type { NewFile } from '../cases/new-files.ts';
import type { Arguments } from '../common/arguments.ts';
import { type Option, textOption } from '../common/options.ts';
import { playPiped } from '../console/pipe-loop.ts';
import { Recording } from '../console/recording.ts';
import type { Game } from '../games/game.ts';
import { MAX_SEED } from '../games/kit/random.ts';
import { Match, type Setup } from '../games/match.ts';
import { optionsOf } from '../games/setup.ts';
import { isTerminal, remark, standardInput, write } from './streams.ts';

const RECORD: Option = {
  name: 'record',
  value: 'NAME',
  help: 'save the game as NAME.in, NAME.args and NAME.out',
};

export const COURSE: Option = {
  name: 'course',
  value: 'FILE',
  help: "a course's own numbers, wording and points",
};

export function randomSeed(): number {
  return Math.floor(Math.random() * (MAX_SEED + 1));
}

export function announcePickedSeed({ seed }: Setup, args: Arguments): void {
  if (seed === undefined || args.options.seed !== undefined) return;
  remark(`picked a seed at random; repeat this game with --seed ${seed}`);
}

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
