import { courseFileFor } from '../assignments/course/folder-course.ts';
import { plainCases } from '../cases/built-in.ts';
import { writeCases } from '../cases/write-cases.ts';
import { type Arguments, refuseStrays } from '../common/arguments.ts';
import { printable } from '../common/text.ts';
import { UserError } from '../common/user-error.ts';
import { gameNamed } from '../games/index.ts';
import { write } from './streams.ts';
import { underCourse } from './under-course.ts';

export async function writeBuiltInCases(args: Arguments): Promise<number> {
  const [gameName, folder] = args.operands;
  const game = await underCourse(gameNamed(gameName), args.options);
  if (!folder) throw new UserError(`name the folder to write into: hunter cases ${game.name} DIR`);
  refuseStrays(args, 2, 'cases takes a game and one folder');

  const cases = await plainCases(game);
  writeCases(cases, folder, courseFileFor(game, args.options.course !== undefined, folder));
  write(`Wrote ${cases.length} cases into ${printable(folder)}\n`);
  return 0;
}
