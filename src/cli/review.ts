import { availableParallelism } from 'node:os';
import openInBrowser from 'open';
import { MarkedFolder } from '../classroom/folder.ts';
import { type Markbook, markbookOf } from '../classroom/markbook.ts';
import { keptPlan } from '../classroom/own-cases.ts';
import { type Arguments, refuseStrays } from '../common/arguments.ts';
import { counted } from '../common/lines.ts';
import { portOf } from '../common/loopback.ts';
import { textOption } from '../common/options.ts';
import { asLines, inert } from '../common/text.ts';
import { UserError } from '../common/user-error.ts';
import { toolchainIn } from '../execution/compiler-settings.ts';
import { Grader } from '../marking/grader.ts';
import type { MarkingPlan } from '../marking/plan.ts';
import { Publisher } from '../review/publisher.ts';
import { routesOf } from '../review/routes.ts';
import { listen } from '../review/server.ts';
import { Workbench } from '../review/workbench.ts';
import { compilerOf } from './plan.ts';
import { onEndSignal } from './signals.ts';
import { letGoOfTerminal, warn, write } from './streams.ts';

const LOOK_EVERY_MS = 400;

export async function review(args: Arguments): Promise<number> {
  const [path] = args.operands;
  if (!path) throw new UserError('review needs the folder that --out made: hunter review DIR');
  refuseStrays(args, 1, 'review takes one folder');
  const port = portOf(args.options);
  const folder = await MarkedFolder.open(path);
  const markbook = markbookOf(folder);
  markbook.marker = textOption(args.options, 'as') ?? markbook.marker;
  const plan = keptPlan(folder) as MarkingPlan;
  const canBuild = plan.compiler === 'embedded' || compilerOf({}) === 'system';
  const compiler = compilerOf({ compiler: canBuild ? plan.compiler : undefined, ...args.options });
  const publisher = new Publisher(markbook, (line) => write(asLines(line)));
  const ended = new Promise<NodeJS.Signals>((resolve) => onEndSignal(resolve));

  const grader = new Grader({ jobs: availableParallelism(), confines: true, warn });
  try {
    const toolchain = (compiler === 'system' && toolchainIn(process.env)) || undefined;
    const bench = new Workbench(markbook, { ...plan, compiler, toolchain }, grader);
    const { address, close } = await listen(routesOf(markbook, bench, publisher), port);
    const students = counted(folder.record.students.length, 'student');
    write(asLines(`Reviewing ${students} in ${inert(path)}, until Ctrl-C:`, address));
    // Without a browser, the address is all that is needed.
    if (!args.options['no-open']) openInBrowser(address).catch(() => {});
    const watch = keepPublished(markbook, publisher);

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
function keepPublished(markbook: Markbook, publisher: Publisher): NodeJS.Timeout {
  let seen = 0;
  const look = async (): Promise<void> => {
    markbook.refresh();
    const hasPaused = seen === markbook.revision;
    seen = markbook.revision;
    if (hasPaused) await publisher.catchUp();
  };
  return setInterval(() => look().catch(() => {}), LOOK_EVERY_MS);
}
