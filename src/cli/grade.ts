import { writeFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import pLimit from 'p-limit';
import { join } from 'shlex';
import { textOption } from '../common/options.ts';
import { attempt, UserError } from '../common/user-error.ts';
import { gradescopeReport } from '../reports/gradescope.ts';
import { prepareReportFiles } from '../reports/report-files.ts';
import type { Marks } from '../reports/reporter.ts';
import { pathSubmissions } from '../submissions/paths.ts';
import type { Submission } from '../submissions/submission.ts';
import type { Arguments } from './arguments.ts';
import { chooseGame } from './choose.ts';
import { formatOf, jobsOf } from './grade-options.ts';
import { progressLine } from './progress.ts';
import { schemeOf } from './schemes.ts';
import { remark, write } from './streams.ts';
import { withGrader } from './with-grader.ts';

export async function grade({ options, operands, trailing: command }: Arguments): Promise<number> {
  const [gameName, ...paths] = operands;
  const game = chooseGame(gameName);
  const format = formatOf(options);
  const jobs = jobsOf(options);
  const confines = !options['no-sandbox'];
  const submissions = submissionsOf(paths, command, confines);
  if (format === 'gradescope' && submissions.length > 1) {
    throw new UserError(`--format gradescope takes one submission, not ${submissions.length}`);
  }
  const prepareScheme = schemeOf(game, options, !command);
  const reportFolder = textOption(options, 'reports');
  const reportFiles = reportFolder
    ? prepareReportFiles(reportFolder, command?.slice(0, 1) ?? paths)
    : [];

  // Comparing keeps little, yet over a large class V8 would grow its young heap by 30 MB.
  if (submissions.length > 1 && options.by !== 'rules')
    setFlagsFromString('--semi-space-growth-factor=1');

  let onlyReport: string | undefined;
  const warn = (line: string): void => remark(`warning: ${line}`);
  const { marks, reporter, warnings } = await withGrader(jobs, async (grader) => {
    // The compiler builds our own C while the cases are read.
    const [gradeOne, { judge, reporter, warnings }] = await Promise.all([
      command ? grader.forCommand(command) : grader.forSources(confines, warn),
      prepareScheme(),
    ]);
    const progress = progressLine(submissions.length);
    const markOne = async (submission: Submission, index: number): Promise<Marks> => {
      const graded = await gradeOne(submission, judge);
      const file = reportFiles[index];
      if (file) attempt(`write ${file}`, () => writeFileSync(file, reporter.text(graded)));
      if (submissions.length === 1) {
        onlyReport =
          format === 'gradescope'
            ? gradescopeReport(reporter.tests(graded))
            : reporter.text(graded);
      }
      progress.advance();
      return reporter.marks(graded);
    };
    const marks = await pLimit(jobs).map(submissions, markOne).finally(progress.erase);
    return { marks, reporter, warnings };
  });

  warnings.forEach(warn);
  write(format === 'csv' ? reporter.csv(marks) : (onlyReport ?? reporter.summary(marks)));
  return marks.every(({ isPerfect }) => isPerfect) ? 0 : 1;
}

function submissionsOf(
  paths: readonly string[],
  command: Arguments['trailing'],
  confines: boolean,
): Submission[] {
  if (command?.[0] && paths.length === 0) {
    const open: Submission['open'] = async () => ({ files: [], skipped: [] });
    return [{ name: join([...command]), words: ['--', ...command], open }];
  }
  if (command || paths.length === 0) {
    throw new UserError('say what to grade: either C sources as PATH..., or a program after --');
  }
  return pathSubmissions(paths, confines);
}
