import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { COURSE_FILE } from '../cases/format.ts';
import { type Arguments, refuseStrays } from '../common/arguments.ts';
import { type OptionValues, textOption } from '../common/options.ts';
import type { Game } from '../games/game.ts';
import { GAMES, gameNamed } from '../games/index.ts';

/** Under `--course`, or the course that the folder of `--cases` keeps, or else `otherwise`. Only then is YAML loaded. */
export async function underCourse(
  byDefault: Game,
  options: OptionValues,
  otherwise = byDefault,
): Promise<Game> {
  const [path, folder] = [textOption(options, 'course'), textOption(options, 'cases')];
  const game = path
    ? (await import('../assignments/course/read-course.ts')).readCourse(byDefault, path)
    : otherwise;
  if (!folder || !existsSync(join(folder, COURSE_FILE))) return game;
  return (await import('../assignments/course/folder-course.ts')).underFolderCourse(
    game,
    path !== undefined,
    folder,
  );
}

/** A name with no `/` is a built-in game if there is one. */
export function isOwnFolder(typed: string | undefined): typed is string {
  if (!typed || GAMES.some(({ name }) => name === typed)) return false;
  return /[/\\]/.test(typed) || existsSync(join(typed, 'assignment.yaml'));
}

/** For a command whose only operand is a game. */
export function soleGameOf(args: Arguments, advice: string): Promise<Game> {
  const game = gameNamed(args.operands[0]);
  refuseStrays(args, 1, advice);
  return underCourse(game, args.options);
}
