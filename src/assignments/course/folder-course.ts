// A folder of cases keeps the course that they were made under.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { COURSE_FILE, isScript } from '../../cases/format.ts';
import { UserError } from '../../common/user-error.ts';
import type { Game } from '../../games/game.ts';
import { defaultCourse } from '../../games/kit/course.ts';
import { printCourse } from './print-course.ts';
import { readCourse } from './read-course.ts';

const isOneCourse = (one: Game, other: Game): boolean => printCourse(one) === printCourse(other);
const byDefault = (game: Game): Game => game.under(defaultCourse(game.settings));

/** The game under the folder's course, if it has one. A course that was asked for must be that one. */
export function underFolderCourse(game: Game, isAsked: boolean, folder: string): Game {
  const path = join(folder, COURSE_FILE);
  if (!existsSync(path)) return game;
  const own = readCourse(byDefault(game), path);
  if (isAsked && !isOneCourse(own, game)) {
    throw new UserError(
      `${path} is another course than --course gives: leave --course out, or use another folder`,
    );
  }
  return own;
}

/** The file to write beside new cases, if they need one. It never changes what the folder's cases mean. */
export function courseFileFor(
  game: Game,
  isAsked: boolean,
  folder: string,
): { path: string; text: string }[] {
  const path = join(folder, COURSE_FILE);
  if (existsSync(path)) {
    if (isOneCourse(underFolderCourse(game, false, folder), game)) return [];
    throw new UserError(
      `${path} is another course, and is never replaced: give --course ${path}, or use another folder`,
    );
  }
  const hasCases = existsSync(folder) && readdirSync(folder).some(isScript);
  if (isAsked && hasCases && !isOneCourse(game, byDefault(game))) {
    throw new UserError(
      `${folder} holds cases that were made without this course: use another folder`,
    );
  }
  return isAsked ? [{ path, text: printCourse(game) }] : [];
}
