import { basename, join } from 'node:path';
import { join as joinWords } from 'shlex';
import { block } from '../assignments/handout/markdown.ts';
import { assignmentIn } from '../assignments/index.ts';
import type { Arguments } from '../common/arguments.ts';
import { refuseStrays } from '../common/arguments.ts';
import { portOf } from '../common/loopback.ts';
import { textOption } from '../common/options.ts';
import { asLines, inert } from '../common/text.ts';
import { UserError } from '../common/user-error.ts';
import { gameNamed } from '../games/index.ts';
import type { MarkingPlan } from '../marking/plan.ts';
import { siteFilesOf } from '../site/files.ts';
import { preview } from '../site/preview.ts';
import { writeSite } from '../site/write-site.ts';
import { planOf } from './plan.ts';
import { onEndSignal } from './signals.ts';
import { write } from './streams.ts';
import { isOwnFolder } from './under-course.ts';

export async function printHandout(args: Arguments): Promise<number> {
  const plan = await solePlanOf(args, 'handout takes a game, and prints to standard output');
  const course = textOption(args.options, 'course');
  const command = joinWords([
    ...['hunter', 'grade', plan.game],
    ...(course ? ['--course', basename(course)] : []),
    `${plan.game}.c`,
  ]);
  const site =
    "If your teacher has given you the assignment's web site, open its self-check, which needs nothing installed.";
  const howToCheck = plan.own
    ? [site]
    : [
        `${site} With hunter installed, this does the same:`,
        block(command),
        'Either shows each rule as it will be marked, with a play for each fault.',
      ];
  write(await assignmentIn(plan).handoutWith(howToCheck.join('\n\n')));
  return 0;
}

async function solePlanOf(args: Arguments, advice: string): Promise<MarkingPlan> {
  if (!isOwnFolder(args.operands[0])) gameNamed(args.operands[0]);
  refuseStrays(args, 1, advice);
  return planOf(args.operands[0], args.options, true);
}

export async function site(args: Arguments): Promise<number> {
  const plan = await solePlanOf(args, 'site takes a game, and its folder after --out');
  const [folder, port] = [textOption(args.options, 'out'), portOf(args.options)];
  if (!folder) throw new UserError('site needs a folder to write into: --out DIR');
  if (args.options.port && !args.options.preview)
    throw new UserError('--port goes only with --preview');
  const files = await siteFilesOf(plan);
  writeSite(folder, files);
  write(
    asLines(`Wrote ${inert(join(folder, 'index.html'))}. Put the whole folder on a web server.`),
  );
  if (!args.options.preview) {
    write(asLines('To try its self-check on this machine, add --preview.'));
    return 0;
  }
  const ended = new Promise((resolve) => onEndSignal(resolve));
  write(asLines('It is served here until Ctrl-C:', await preview(files, port)));
  await ended;
  return 0;
}
