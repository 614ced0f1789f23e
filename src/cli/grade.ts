import { writeFileSync } from 'node:fs';
import pLimit from 'p-limit';
import { textOption } from '../common/options.ts';
import { asLines } from '../common/text.ts';
import { attempt, UserError } from '../common/user-error.ts';
import type { Graded } from '../marking/graded.ts';
import type { Grader } from '../marking/grader.ts';
import type { ClassFolder } from '../reports/class/class-folder.ts';
import { studentReport } from '../reports/class/student-report.ts';
import { gradescopeReport } from '../reports/gradescope.ts';
import { prepareReportFiles } from '../reports/report-files.ts';
import type { Marks, Reporter } from '../reports/reporter.ts';
import { listed } from '../reports/visible.ts';
import type { Submission } from '../submissions/submission.ts';
import type { Arguments } from './arguments.ts';
import { chooseGame } from './choose-game.ts';
import { formatOf, jobsOf } from './grade-options.ts';
import { progressLine } from './progress.ts';
import { type Scheme, schemeOf } from './schemes.ts';
import { remark, write } from './streams.ts';
import { tuneEngine } from './tune-engine.ts';
import { underCourse } from './under-course.ts';
import { classFolderOf, downloadOf } from './what-to-grade.ts';
import { withGrader } from './with-grader.ts';

const warn = (line: string): void => remark(`warning: ${line}`);

export async function grade({ options, operands, trailing: command }: Arguments): Promise<number> {
  const [gameName, ...paths] = operands;
  // Windows has no process groups, so a time-out would end nothing.
  if (process.platform === 'win32')
    throw new UserError('grading needs Linux or macOS: on Windows, run it in WSL');
  const game = await underCourse(chooseGame(gameName), options);
  const [format, jobs] = [formatOf(options), jobsOf(options)];
  const prepareScheme = schemeOf(game, options, !command);
  const download = await downloadOf(options, paths, command);
  const { submissions, strays } = download;
  if (format === 'gradescope' && submissions.length > 1) {
    throw new UserError(`--format gradescope takes one submission, not ${submissions.length}`);
  }
  const folder = await classFolderOf(options, download);
  const reportFiles = reportFilesOf(textOption(options, 'reports'), submissions, command);
  if (strays.length > 0) warn(`nobody's submission, and so not marked: ${listed(strays)}`);
  tuneEngine(options.by === 'rules', submissions.length);

  const isAlone = submissions.length === 1 && (!options.class || format === 'gradescope');
  let onlyReport: string | undefined;
  const keep = (graded: Graded<unknown>, index: number, reporter: Reporter<unknown>): Marks => {
    if (isAlone && graded.making.isAClass)
      throw new UserError(`${graded.submission.name}: ${graded.making.compileError?.messages[0]}`);
    const [marks, file] = [reporter.marks(graded), reportFiles[index]];
    if (file) attempt(`write ${file}`, () => writeFileSync(file, reporter.text(graded)));
    folder?.addReport(index, studentReport(graded, marks, reporter));
    if (isAlone)
      onlyReport =
        format === 'gradescope' ? gradescopeReport(reporter.tests(graded)) : reporter.text(graded);
    return marks;
  };

  const markAll = async (grader: Grader, scheme: Promise<Scheme>): Promise<Marks[]> => {
    const gradeOne = command
      ? grader.forCommand(command)
      : await grader.forSources(!options['no-sandbox'], warn);
    const progress = progressLine(submissions.length);
    const finished: Marks[] = [];
    try {
      await pLimit(jobs)
        .map(submissions, async (submission, index) => {
          const graded = await gradeOne(submission, () => scheme.then(({ judge }) => judge));
          finished[index] = keep(graded, index, (await scheme).reporter);
          progress.advance();
        })
        .finally(progress.erase);
      return finished;
    } catch (error) {
      if (folder) tellOfStop(folder, finished.flat(), submissions.length, (await scheme).reporter);
      throw error;
    }
  };
  const [marks, { reporter, warnings }] = await withGrader(jobs, (grader) => {
    // The cases are read while the compiler builds the first sources.
    const scheme = prepareScheme();
    return Promise.all([markAll(grader, scheme), scheme]);
  });

  const closing = await folder?.finish(
    `Marks for ${game.name}`,
    marks,
    reporter.columns,
    options.undecided !== undefined,
  );
  warnings.forEach(warn);
  write(format === 'csv' ? reporter.csv(marks) : (onlyReport ?? reporter.summary(marks)));
  if (closing && format === 'text') write(asLines('', ...closing));
  else closing?.forEach(remark);
  if (!command && 2 * marks.filter(({ failsAtOnce }) => failsAtOnce).length > marks.length) {
    remark(
      "nearly every case fails at its first lines; if the wording is the student's own, try --by rules",
    );
  }
  return marks.every(({ isPerfect }) => isPerfect) ? 0 : 1;
}

function tellOfStop(
  folder: ClassFolder,
  marks: Marks[],
  total: number,
  { columns }: Reporter<unknown>,
): void {
  const file = marks.length > 0 && folder.saveMarks(marks, columns);
  remark(
    `stopped with only ${marks.length} of ${total} students marked${file ? `: ${file} has those, and not all` : ''}`,
  );
}

function reportFilesOf(
  folder: string | undefined,
  submissions: readonly Submission[],
  command: Arguments['trailing'],
): string[] {
  const named = submissions.map(({ name, id }) => ({
    name,
    path: command?.[0] ?? (id ? `${name}_${id}` : name),
  }));
  return folder ? prepareReportFiles(folder, named) : [];
}
