import { availableParallelism } from 'node:os';
import openInBrowser from 'open';
import { counted } from '../common/lines.ts';
import { portOf } from '../common/loopback.ts';
import { asLines, inert } from '../common/text.ts';
import { UserError } from '../common/user-error.ts';
import type { Judge } from '../judging/judge.ts';
import { ClassFolder } from '../marking/folder/class-folder.ts';
import { Grader } from '../marking/grader.ts';
import { OpenClass, type WholeRecord } from '../review/open-class.ts';
import { Publisher } from '../review/publisher.ts';
import { routesOf } from '../review/routes.ts';
import { listen } from '../review/server.ts';
import { Workbench } from '../review/workbench.ts';
import { type Arguments, refuseStrays } from './arguments.ts';
import { chooseGame } from './choose-game.ts';
import { compilerOf, secondsOf } from './grade-options.ts';
import { warn } from './grading-run.ts';
import { markingOf } from './schemes.ts';
import { onEndSignal } from './signals.ts';
import { letGoOfTerminal, write } from './streams.ts';

const LOOK_EVERY_MS = 400;

export async function review(args: Arguments): Promise<number> {
  const [path] = args.operands;
  if (!path) throw new UserError('review needs the folder that --out made: hunter review DIR');
  refuseStrays(args, 1, 'review takes one folder');
  const port = portOf(args.options);
  const open = new OpenClass(await ClassFolder.open(path));
  const compiler = compilerOf({ ...open.record.options, ...args.options });
  const publisher = new Publisher(open, (line) => write(asLines(line)));
  const ended = new Promise<NodeJS.Signals>((resolve) => onEndSignal(resolve));

  const grader = new Grader(availableParallelism());
  try {
    const bench = new Workbench(open, {
      seconds: secondsOf(open.record.options ?? {}),
      openWorkshop: () => grader.openWorkshop({ compiler, confines: true, warn }),
      readyJudge: () => judgeOf(open.record),
    });
    const { address, close } = await listen(routesOf(open, bench, publisher), port);
    const students = counted(open.record.students.length, 'student');
    write(asLines(`Reviewing ${students} in ${inert(path)}, until Ctrl-C:`, address));
    // Without a browser, the address is all that is needed.
    if (!args.options['no-open']) openInBrowser(address).catch(() => {});
    const watch = keepPublished(open, publisher);

    if ((await ended) === 'SIGHUP') letGoOfTerminal();
    clearInterval(watch);
    close();
  } finally {
    await grader.close();
  }
  await publisher.catchUp();
  return 0;
}

/** It waits for a pause in the teacher's work. The page tells of any trouble. */
function keepPublished(open: OpenClass, publisher: Publisher): NodeJS.Timeout {
  let seen = 0;
  const look = async (): Promise<void> => {
    open.refresh();
    const hasPaused = seen === open.revision;
    seen = open.revision;
    if (hasPaused) await publisher.catchUp();
  };
  return setInterval(() => look().catch(() => {}), LOOK_EVERY_MS);
}

async function judgeOf({ game, course, options = {} }: WholeRecord): Promise<Judge> {
  if (options.cases)
    throw new UserError('the folder does not keep your own --cases, so no copy can be judged here');
  return (await markingOf(chooseGame(game).under(course), options, true)).judge;
}
