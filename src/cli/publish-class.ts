import { join } from 'node:path';
import { inert } from '../common/text.ts';
import type { ClassFolder } from '../marking/folder/class-folder.ts';
import type { Seat } from '../marking/folder/enrol.ts';
import type { Arrival } from '../marking/folder/intake.ts';
import type { ClassRecord, Enrolled } from '../marking/folder/record.ts';
import type { Results } from '../marking/folder/results.ts';
import { copiesKept, newsOf } from '../reports/class/news.ts';
import { outputsOf } from '../reports/class/outputs.ts';
import { studentReport } from '../reports/class/student-report.ts';
import type { Gradebook } from '../reports/gradebook/gradebook.ts';
import type { Platform } from '../submissions/platforms/layout.ts';
import { filledGradebook } from './class-gradebook.ts';
import { commandWordsOf } from './grade-options.ts';
import type { Graded, GradingRun } from './grading-run.ts';

export type Placed = Seat & Arrival;

export interface ClassState {
  readonly run: GradingRun;
  readonly folder: ClassFolder;
  readonly platform: Platform | undefined;
  readonly settings: string;
  readonly results: Results;
  readonly placed: readonly Placed[];
}

const handInOf = ({ handIns }: Enrolled): string => handIns.at(-1)?.checksum ?? '';

/** Makes every output from the stored results and the decisions, which are read as they are now. */
export async function publishClass(
  { run, folder, platform, settings, results, placed }: ClassState,
  finished: readonly Placed[],
  gradebook: Gradebook | undefined,
): Promise<Graded> {
  const { game, wanted } = run;
  const printed = (await run.marking()).scheme;
  const scheme = { ...printed, commandWords: commandWordsOf(game, wanted.options, true) };
  const decided = folder.readDecisions(
    placed.map(({ student }) => student),
    scheme,
  );
  const students = finished.map((each) => {
    const { student, submission } = each;
    const marked = folder.markOf(
      student,
      student.carried ?? results.read(handInOf(student)),
      decided,
      scheme,
    );
    const row = run.report(marked, printed, submission);
    return { ...each, row, report: studentReport(marked, scheme), file: student.report };
  });
  run.end();
  const rows = students.map(({ row }) => row);
  const filled = gradebook && filledGradebook(folder, gradebook, rows);

  const isWhole = finished.length === placed.length;
  const marked = students.map(({ student, row }) => ({ ...student, mark: row.mark }));
  const keys = new Set(marked.map(({ key }) => key));
  const record: ClassRecord = {
    ...folder.record,
    ...{
      game: game.name,
      course: game.course,
      ofCommands: !!wanted.command,
      platform,
      scheme,
      settings,
    },
    hasBeenWhole: isWhole,
    students: [...marked, ...folder.record.students.filter(({ key }) => !keys.has(key))],
    decidedOn: decided.decidedOn,
    gradebook: filled?.ledger ?? folder.record.gradebook,
  };
  const outputs = await outputsOf({
    game: game.name,
    platform,
    scheme,
    students,
    gradebook: filled,
  });
  const copies = folder.publish(record, outputs);
  if (isWhole) results.keepOnly(marked.map(handInOf));

  const closing = [
    ...newsOf(folder, students, (folder.record.settings ?? settings) !== settings),
    ...copiesKept(folder, copies),
    ...(filled?.remarks ?? []),
    `Open ${inert(join(folder.path, 'index.html'))} to see the class, and correct marks in ${inert(folder.decisionsPath)}.`,
  ];
  return { rows, closing };
}
