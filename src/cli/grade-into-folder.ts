import { basename, resolve } from 'node:path';
import { Classroom } from '../classroom/classroom.ts';
import { MarkedFolder } from '../classroom/folder.ts';
import { realPlaceOf } from '../classroom/lock.ts';
import { keptPlan } from '../classroom/own-cases.ts';
import type { Enrolled } from '../classroom/record.ts';
import { textOption } from '../common/options.ts';
import { UserError } from '../common/user-error.ts';
import { GradingStopped } from '../execution/program.ts';
import type { Student } from '../marking/mark.ts';
import { commandWordsOf } from '../marking/plan.ts';
import { forgottenIn, planOf } from './plan.ts';
import { Printing } from './printing.ts';
import { runWithProgress } from './progress.ts';
import { remark, warn } from './streams.ts';
import { tuneEngine } from './tune-engine.ts';
import type { GradeRequest } from './what-to-grade.ts';
import { downloadOf, earlierOf, hasWork, refuseUnclear } from './what-to-grade.ts';
import { withGrader } from './with-grader.ts';

/** Adds what is given to the folder's class, judges what has no result yet, and publishes everyone. */
export async function gradeIntoFolder(request: GradeRequest): Promise<number> {
  const { options } = request;
  const text = (name: string): string | undefined => textOption(options, name);
  const printing = new Printing(request);
  const folder = await MarkedFolder.open(text('out') ?? '');
  const isBringingWork = hasWork(request);
  if (!isBringingWork && folder.record.students.length === 0)
    throw new UserError(
      `${folder.path} is no marked class yet: name the GAME, and give a --class DOWNLOAD`,
    );
  refuseUnclear(request);
  if (options.class && realPlaceOf(text('class') ?? '') === realPlaceOf(folder.path))
    throw new UserError(`--out ${folder.path} is the download itself: give a folder of its own`);
  const lacking = folder.record.lacks?.find(
    (name) => !options[name] && !forgottenIn(options).includes(name),
  );
  if (lacking)
    throw new UserError(
      `${folder.path} was marked with --${lacking}, which an earlier hunter did not keep: give it once more, or add --forget ${lacking}`,
    );

  const kept = keptPlan(folder);
  const isSource = isBringingWork ? !request.command : !kept || !!kept.compiler;
  const plan = await planOf(request.game, options, isSource, kept);
  const classroom = await Classroom.under(folder, plan);
  const download = await classroom.admit({
    download: isBringingWork ? (known) => downloadOf(request, known) : undefined,
    from: basename(resolve(text('class') ?? '/')),
    gradebook: text('gradebook'),
    column: text('column'),
    earlier: await earlierOf(options),
  });
  const inView = (student: Enrolled): Student | undefined =>
    isBringingWork ? classroom.arrived.get(student.key) : student;
  printing.begin(
    folder.record.students.flatMap((each) => inView(each) ?? []),
    download?.strays,
  );
  tuneEngine(plan, folder.record.students.length);

  const { markbook, closing } = await withGrader(request, async (grader) => {
    try {
      await classroom.judge(grader, (tasks) => runWithProgress(grader.options.jobs, tasks));
    } catch (error) {
      if (error instanceof GradingStopped) remark(await classroom.publishFinished());
      throw error;
    }
    return classroom.publish().catch((error: unknown) => {
      folder.remarks.forEach(remark);
      throw error;
    });
  });
  const scheme = { ...markbook.scheme, commandWords: commandWordsOf(plan) };
  for (const student of printing.wantsReports ? folder.record.students : []) {
    const named = inView(student);
    if (named) printing.report(named, markbook.markedOf(student), scheme);
  }
  classroom.warnings.forEach(warn);
  return printing.end(
    markbook.seats.map(({ reported }) => reported.row),
    markbook.scheme,
    closing,
  );
}
