import { join } from 'node:path';
import { join as joinWords } from 'shlex';
import { inert } from '../common/text.ts';
import type { ClassFolder, Decided } from '../marking/folder/class-folder.ts';
import type { Seat } from '../marking/folder/enrol.ts';
import type { Arrival } from '../marking/folder/intake.ts';
import { type ClassRecord, handInOf } from '../marking/folder/record.ts';
import type { Results } from '../marking/folder/results.ts';
import type { Scheme } from '../marking/scheme.ts';
import { copiesKept, newsOf } from '../reports/class/news.ts';
import { publishOutputs } from '../reports/class/publish.ts';
import { reportedOf } from '../reports/class/reported.ts';
import { similarRemark } from '../reports/class/similar.ts';
import type { Gradebook } from '../reports/gradebook/gradebook.ts';
import type { Platform } from '../submissions/platforms/layout.ts';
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
  readonly likeness?: Pick<ClassRecord, 'earlier' | 'similar'>;
}

const JUDGING_OPTIONS = ['by', 'case', 'rule', 'ignore', 'timeout', 'compiler'];

export function decisionsOn(seats: readonly Seat[], folder: ClassFolder, scheme: Scheme): Decided {
  return folder.decisionsReader(
    seats.map(({ student }) => student),
    scheme,
  )();
}

/** Makes every output from the stored results and the decisions, which are read as they are now. */
export async function publishClass(
  { run, folder, platform, settings, results, placed, likeness }: ClassState,
  finished: readonly Placed[],
  gradebook: Gradebook | undefined,
): Promise<Graded> {
  const { game, wanted } = run;
  const printed = (await run.marking()).scheme;
  const scheme = { ...printed, commandWords: commandWordsOf(game, wanted.options, true) };
  const decided = decisionsOn(placed, folder, scheme);
  const students = finished.map((each) => {
    const marked = folder.markOf(each.student, results, decided, scheme);
    run.report(marked, printed, each.submission);
    return { ...each, ...reportedOf(each.student, marked, scheme) };
  });
  run.end();

  const isWhole = finished.length === placed.length;
  const news = newsOf(folder, students, (folder.record.settings ?? settings) !== settings);
  const options = Object.fromEntries(JUDGING_OPTIONS.map((name) => [name, wanted.options[name]]));
  const { copies, remarks } = await publishOutputs(folder, students, gradebook, {
    ...{ game: game.name, course: game.course, platform, scheme, settings },
    options: { ...options, cases: wanted.options.cases ? true : undefined },
    ...likeness,
    ofCommands: !!wanted.command,
    hasBeenWhole: isWhole,
    decidedOn: decided.decidedOn,
  });
  if (isWhole)
    results.keepOnly(
      students.flatMap(({ student }) => [
        handInOf(student),
        folder.mendOf(student, decided)?.name ?? '',
      ]),
    );

  const closing = [
    ...news,
    ...copiesKept(folder, copies),
    ...remarks,
    ...similarRemark(folder),
    `Open ${inert(join(folder.path, 'index.html'))} to see the class. Correct marks in ${inert(folder.decisionsPath)}, or run: ${inert(joinWords(['hunter', 'review', folder.path]))}`,
  ];
  return { rows: students.map(({ row }) => row), closing };
}
