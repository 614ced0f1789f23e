import { statSync, writeFileSync } from 'node:fs';
import pLimit from 'p-limit';
import { join } from 'shlex';
import { textOption } from '../common/options.ts';
import { attempt, UserError } from '../common/user-error.ts';
import { warningsAbout } from '../judging/transcript/case-warnings.ts';
import { type Marks, marksOf } from '../reports/cases/alike.ts';
import { classSummary } from '../reports/cases/class-summary.ts';
import { worded } from '../reports/cases/failure.ts';
import { textReport } from '../reports/cases/text.ts';
import { csvReport } from '../reports/csv.ts';
import { gradescopeReport } from '../reports/gradescope.ts';
import { prepareReportFiles } from '../reports/report-files.ts';
import type { Submission } from '../submissions/submission.ts';
import type { Arguments } from './arguments.ts';
import { chooseGame } from './choose.ts';
import { formatOf, settingsOf } from './grade-options.ts';
import { progressLine } from './progress.ts';
import { remark, write } from './streams.ts';
import { withGrader } from './with-grader.ts';

export async function grade({ options, operands, trailing: command }: Arguments): Promise<number> {
  const [gameName, ...paths] = operands;
  const game = chooseGame(gameName);
  const format = formatOf(options);
  const submissions = submissionsOf(paths, command);
  if (format === 'gradescope' && submissions.length > 1) {
    throw new UserError(`--format gradescope takes one submission, not ${submissions.length}`);
  }
  const settings = await settingsOf(game, options);
  const reportFolder = textOption(options, 'reports');
  const reportFiles = reportFolder
    ? prepareReportFiles(reportFolder, command?.slice(0, 1) ?? paths)
    : [];

  let onlyReport: string | undefined;
  const marks = await withGrader(settings, command, (gradeOne) => {
    const progress = progressLine(submissions.length);
    const markOne = async (submission: Submission, index: number): Promise<Marks> => {
      const results = worded(await gradeOne(submission), submission, settings);
      const report = (): string => textReport(submission, results, settings);
      const file = reportFiles[index];
      if (file) attempt(`write ${file}`, () => writeFileSync(file, report()));
      if (submissions.length === 1) {
        onlyReport = format === 'gradescope' ? gradescopeReport(results) : report();
      }
      progress.advance();
      return marksOf(submission, results);
    };
    return pLimit(settings.jobs).map(submissions, markOne).finally(progress.erase);
  });

  for (const warning of warningsAbout(settings.cases)) remark(`warning: ${warning}`);
  write(format === 'csv' ? csvReport(marks, settings.cases) : (onlyReport ?? classSummary(marks)));
  return marks.every(({ verdicts }) => verdicts.every((verdict) => verdict === 'pass')) ? 0 : 1;
}

function submissionsOf(paths: readonly string[], command: Arguments['trailing']): Submission[] {
  if (command?.[0] && paths.length === 0) {
    return [{ name: join([...command]), words: ['--', ...command] }];
  }
  if (command || paths.length === 0) {
    throw new UserError('say what to grade: either C sources as PATH..., or a program after --');
  }
  return paths.map((path) => {
    attempt(`grade ${path}`, () => statSync(path));
    return { name: path, words: [path] };
  });
}
