import type { Arguments } from '../common/arguments.ts';
import { UserError } from '../common/user-error.ts';
import { NODE_MEANS } from '../marking/grader.ts';
import { markOf } from '../marking/mark.ts';
import { markingOf } from '../marking/marking.ts';
import { gradescopeFailure } from '../reports/gradescope.ts';
import type { Row } from '../reports/row.ts';
import { rowOf } from '../reports/row.ts';
import { planOf } from './plan.ts';
import { Printing } from './printing.ts';
import { runWithProgress } from './progress.ts';
import { warn, write } from './streams.ts';
import { tuneEngine } from './tune-engine.ts';
import type { GradeRequest } from './what-to-grade.ts';
import { downloadOf, refuseUnclear } from './what-to-grade.ts';
import { withGrader } from './with-grader.ts';

export async function grade({ options, operands, trailing: command }: Arguments): Promise<number> {
  const [game, ...paths] = operands;
  const request = { game, options, paths, command };
  try {
    // Windows has no process groups, so a time-out would end nothing.
    if (process.platform === 'win32' && command)
      throw new UserError('grading a COMMAND needs Linux or macOS: on Windows, run it in WSL');
    // Imported only here, since its libraries take a while to start.
    if (options.out) return await (await import('./grade-into-folder.ts')).gradeIntoFolder(request);
    return await gradeOnce(request);
  } catch (error) {
    if (options.format === 'gradescope') write(gradescopeFailure((error as Error).message));
    throw error;
  }
}

async function gradeOnce(request: GradeRequest): Promise<number> {
  const plan = await planOf(request.game, request.options, !request.command);
  const printing = new Printing(request);
  refuseUnclear(request);
  const { submissions, strays } = await downloadOf(request);
  printing.begin(submissions, strays);
  tuneEngine(plan, submissions.length);

  const rows: Row[] = [];
  const { scheme, warnings } = await withGrader(request, async (grader) => {
    // It is slow, so the compiler builds the first sources meanwhile.
    const marking = markingOf(plan, NODE_MEANS);
    const judging = grader.readyFor(plan, marking).then((gradeOne) =>
      runWithProgress(
        grader.options.jobs,
        submissions.map((submission, index) => async () => {
          const [result, { scheme }] = [await gradeOne(submission), await marking];
          const marked = markOf(submission, result, [], scheme);
          printing.report(submission, marked, scheme);
          rows[index] = rowOf(marked);
        }),
      ),
    );
    return (await Promise.all([marking, judging]))[0];
  });
  warnings.forEach(warn);
  return printing.end(rows, scheme);
}
