import { asLines } from '../common/text.ts';
import { UserError } from '../common/user-error.ts';
import { markOf } from '../marking/mark.ts';
import { classSummary, printedCsv } from '../reports/formats.ts';
import { gradescopeFailure } from '../reports/gradescope.ts';
import { type Row, rowOf } from '../reports/row.ts';
import type { Arguments } from './arguments.ts';
import { chooseGame } from './choose-game.ts';
import { type Graded, GradingRun, warn } from './grading-run.ts';
import { remark, write } from './streams.ts';
import { underCourse } from './under-course.ts';
import { downloadOf, refuseUnclear, type Wanted } from './what-to-grade.ts';
import { withGrader } from './with-grader.ts';

export async function grade({ options, operands, trailing: command }: Arguments): Promise<number> {
  const [gameName, ...paths] = operands;
  try {
    return await gradeAndPrint(gameName, { options, paths, command });
  } catch (error) {
    if (options.format === 'gradescope') write(gradescopeFailure((error as Error).message));
    throw error;
  }
}

async function gradeAndPrint(gameName: string | undefined, wanted: Wanted): Promise<number> {
  const { options, command } = wanted;
  // Windows has no process groups, so a time-out would end nothing.
  if (process.platform === 'win32' && command)
    throw new UserError('grading a COMMAND needs Linux or macOS: on Windows, run it in WSL');
  const run = new GradingRun(await underCourse(chooseGame(gameName), options), wanted);
  refuseUnclear(wanted);
  // Imported only here, since its libraries take a while to start.
  const { rows, closing } = options.out
    ? await (await import('./grade-into-folder.ts')).gradeIntoFolder(run)
    : await gradeOnce(run);

  const { scheme, warnings } = await run.marking();
  warnings.forEach(warn);
  write(
    run.format === 'csv'
      ? printedCsv(rows, scheme)
      : (run.onlyReport ?? classSummary(rows, scheme)),
  );
  if (closing && run.format === 'text') write(asLines('', ...closing));
  else closing?.forEach(remark);
  if (!command && 2 * rows.filter(({ failsAtOnce }) => failsAtOnce).length > rows.length) {
    remark(
      "nearly every case fails at its first lines; if the wording is the student's own, try --by rules",
    );
  }
  return rows.every(({ isPerfect }) => isPerfect) ? 0 : 1;
}

async function gradeOnce(run: GradingRun): Promise<Graded> {
  const download = await downloadOf(run.wanted);
  run.begin(download);
  const rows: Row[] = [];
  await withGrader(run.jobs, (grader) => {
    const judging = run.judgeEach(
      grader,
      [...download.submissions.entries()],
      ([, submission]) => submission,
      async ([index, submission], result) => {
        const { scheme } = await run.marking();
        const marked = markOf(submission, result, [], scheme);
        run.report(marked, scheme, submission);
        rows[index] = rowOf(marked);
      },
    );
    return Promise.all([judging, run.marking()]).finally(() => run.end());
  });
  return { rows };
}
