import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { COURSE_FILE } from '../cases/format.ts';
import type { NewFile } from '../cases/new-files.ts';
import type { Arguments } from '../common/arguments.ts';
import { textOption } from '../common/options.ts';
import type { Game } from '../games/game.ts';
import { setUp } from '../games/setup.ts';
import { playPlain, randomSeed, recordingOf, wantsLiveScreen } from './play-piped.ts';
import { underCourse } from './under-course.ts';

export async function play(byDefault: Game, args: Arguments): Promise<number> {
  const game = await underCourse(byDefault, args.options);
  const setup = setUp(game, args, randomSeed);
  const recording = recordingOf(setup, args, await courseToRecord(game, args));
  if (!wantsLiveScreen(args)) return playPlain(setup, args, recording);
  const { playOnTerminal } = await import('./play-live.ts');
  return playOnTerminal(setup, recording, textOption(args.options, 'course'));
}

async function courseToRecord(game: Game, { options }: Arguments): Promise<NewFile[]> {
  const name = textOption(options, 'record');
  const isAsked = options.course !== undefined;
  if (!name || !(isAsked || existsSync(join(dirname(name), COURSE_FILE)))) return [];
  return (await import('../assignments/course/folder-course.ts')).courseFileFor(
    game,
    isAsked,
    dirname(name),
  );
}
