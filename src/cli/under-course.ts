import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { COURSE_FILE } from '../cases/format.ts';
import { type OptionValues, textOption } from '../common/options.ts';
import type { Game } from '../games/game.ts';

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
