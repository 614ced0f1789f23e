import { basename, join, resolve } from 'node:path';
import { buildId } from '../build-id.ts';
import { digestOf } from '../common/digest.ts';
import { type OptionValues, textOption } from '../common/options.ts';
import { inert } from '../common/text.ts';
import { UserError } from '../common/user-error.ts';
import { GradingStopped } from '../execution/program.ts';
import type { Game } from '../games/game.ts';
import { isAlike } from '../games/kit/course.ts';
import { ClassFolder } from '../marking/folder/class-folder.ts';
import { type Seat, seatsOf } from '../marking/folder/enrol.ts';
import { type Arrival, arrivalOf } from '../marking/folder/intake.ts';
import { realPlaceOf } from '../marking/folder/lock.ts';
import { mendedHandIn } from '../marking/folder/mends.ts';
import { Results } from '../marking/folder/results.ts';
import { keepEarlier, similarAmong } from '../marking/folder/similar.ts';
import { notMarked } from '../marking/result.ts';
import { GRADEBOOK, MAIN_OUTPUTS, SIMILAR } from '../reports/class/outputs.ts';
import { type Gradebook, refuseMisfit } from '../reports/gradebook/gradebook.ts';
import { gradebookOf } from '../reports/gradebook/in-folder.ts';
import type { Download } from '../submissions/download.ts';
import { type Graded, type GradingRun, warn } from './grading-run.ts';
import { decisionsOn, type Placed, publishClass } from './publish-class.ts';
import { remark } from './streams.ts';
import { downloadOf, earlierOf } from './what-to-grade.ts';
import { withGrader } from './with-grader.ts';

/** Merges the download into the class, judges what has no result yet, and publishes everyone. */
export async function gradeIntoFolder(run: GradingRun): Promise<Graded> {
  const { options, command } = run.wanted;
  const folder = await ClassFolder.open(textOption(options, 'out') ?? '');
  const gradebook = gradebookOf(
    folder,
    textOption(options, 'gradebook'),
    textOption(options, 'column'),
  );
  const { download, seats } = await admitted(run, folder, gradebook);
  const { scheme } = await run.marking();
  // A wrong line is told before the slow part.
  const decided = decisionsOn(seats, folder, scheme);
  const earlierDownloads = await earlierOf(options);
  run.begin(download);
  folder.create();
  const earlier = await keepEarlier(folder, earlierDownloads);

  const settings = await settingsChecksum(run);
  const results = new Results(folder.path, settings);
  const intake = {
    ...{ folder: folder.path, results, isCommand: !!command },
    from: basename(resolve(textOption(options, 'class') ?? '/')),
    confines: !options['no-sandbox'],
  };
  const placed: Placed[] = [];
  for (const seat of seats) placed.push({ ...seat, ...(await arrivalOf(seat, intake)) });

  const pending = pendingOf(placed, results, !!command);
  for (const mend of placed.flatMap(({ student }) => folder.mendOf(student, decided) ?? []))
    if (!results.has(mend.name))
      pending.set(mend.name, { checksum: mend.name, load: () => mendedHandIn(folder.path, mend) });

  const platform = download.platform ?? folder.record.platform;
  const state = { run, folder, platform, settings, results, placed };
  return withGrader(run.jobs, async (grader) => {
    try {
      await run.judgeEach(
        grader,
        [...pending.values()],
        ({ load }) => load(),
        ({ checksum }, result) => {
          results.write(checksum, result);
          pending.delete(checksum);
        },
      );
    } catch (error) {
      const finished = placed.filter(({ due }) => !due || !pending.has(due.checksum));
      const isShown =
        error instanceof GradingStopped && finished.length > 0 && !folder.record.hasBeenWhole;
      if (isShown) await publishClass(state, finished, undefined);
      const fate = isShown
        ? `${inert(join(folder.path, 'marks.csv'))} has those, and not all`
        : 'no output has changed';
      if (finished.length > 0 || error instanceof GradingStopped)
        remark(
          `stopped with only ${finished.length} of ${placed.length} students marked: ${fate}; run it again to go on`,
        );
      throw error;
    }
    const students = placed.map(({ student }) => student);
    const similar = command
      ? undefined
      : await similarAmong(
          folder.path,
          students,
          earlier,
          run.game.course.starter,
          ({ name }, trouble) => warn(`${name} is not compared with the others: ${trouble}`),
        );
    return publishClass({ ...state, likeness: { earlier, similar } }, placed, gradebook);
  }).finally(folder.close);
}

/** Refuses whatever does not belong together, before anything is written. */
async function admitted(
  { game, wanted }: GradingRun,
  folder: ClassFolder,
  gradebook: Gradebook | undefined,
): Promise<{ download: Download; seats: Seat[] }> {
  const { record } = folder;
  const given = textOption(wanted.options, 'class');
  if (given && realPlaceOf(given) === realPlaceOf(folder.path))
    throw new UserError(`--out ${folder.path} is the download itself: give a folder of its own`);
  refuseLostCourse(folder, game, wanted.options);
  const listed = gradebook?.form.students ?? [];
  const known = new Set([...record.students, ...listed].map(({ id, name }) => id || name));
  const download = await downloadOf(wanted, known);

  const purpose = { game: game.name, platform: download.platform, ofCommands: !!wanted.command };
  folder.admit(purpose, [
    ...MAIN_OUTPUTS,
    ...(wanted.command ? [] : [SIMILAR]),
    ...(gradebook ? [GRADEBOOK] : []),
  ]);
  const legible = listed.filter(({ name }) => name !== '' && !name.includes('\ufffd'));
  const seats = seatsOf(record, download, new Map(legible.map(({ id, name }) => [id, name])));
  const students = seats.map(({ student }) => student);
  if (gradebook) refuseMisfit(gradebook, download.platform ?? record.platform, students);
  return { download, seats };
}

/** A forgotten `--course` would publish marks that have neither its numbers nor its criteria. */
function refuseLostCourse({ path, record }: ClassFolder, game: Game, options: OptionValues): void {
  if (options.course || options.cases || record.game !== game.name || !record.course) return;
  if (isAlike(record.course, game.course)) return;
  if (record.scheme?.columns.some(({ isByHand }) => isByHand))
    throw new UserError(
      `${path} has a course's criteria: give its --course again, or one without them`,
    );
  warn(
    `${path} was marked under a course, and this run has no --course: its marks follow the defaults`,
  );
}

/** Of all that bears on a result, apart from the hand-in. */
async function settingsChecksum(run: GradingRun): Promise<string> {
  const { scheme, settings, judge } = await run.marking();
  const cases = settings.cases.map(({ name, args, lines, expected }) =>
    digestOf(JSON.stringify([name, args, lines, expected])),
  );
  const compiler = [
    run.compiler,
    process.env.CC,
    process.env.CFLAGS,
    run.wanted.options['no-sandbox'],
  ];
  return digestOf(
    JSON.stringify([
      buildId(),
      { ...run.game.course, criteria: {}, starter: '' },
      judge.columns.map(({ name }) => name),
      scheme.by,
      { ...settings, cases },
      compiler,
    ]),
  );
}

/** By checksum, since equal hand-ins are judged once. */
function pendingOf(
  placed: readonly Placed[],
  results: Results,
  isCommand: boolean,
): Map<string, NonNullable<Arrival['due']>> {
  const pending = new Map<string, NonNullable<Arrival['due']>>();
  for (const { due, submission } of placed) {
    if (due && isCommand && !submission)
      results.write(
        due.checksum,
        notMarked('The options have changed, so give its COMMAND again.'),
      );
    else if (due) pending.set(due.checksum, due);
  }
  return pending;
}
