import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { COURSE_FILE } from '../cases/format.ts';
import { type OptionValues, textOption } from '../common/options.ts';
import type { Game } from '../games/game.ts';
import { type Arguments, refuseStrays } from './arguments.ts';
import { chooseGame } from './choose-game.ts';

/** Under `--course`, or the course that the folder of `--cases` keeps. Only then is YAML loaded. */
export async function underCourse(byDefault: Game, options: OptionValues): Promise<Game> {
  const [path, folder] = [textOption(options, 'course'), textOption(options, 'cases')];
  const game = path
    ? (await import('../course/read-course.ts')).readCourse(byDefault, path)
    : byDefault;
  if (!folder || !existsSync(join(folder, COURSE_FILE))) return game;
  return (await import('../course/folder-course.ts')).underFolderCourse(
    game,
    path !== undefined,
    folder,
  );
}

/** For a command whose only operand is a game. */
export function soleGameOf(args: Arguments, advice: string): Promise<Game> {
  const game = chooseGame(args.operands[0]);
  refuseStrays(args, 1, advice);
  return underCourse(game, args.options);
}
