// A class over a term. The command line admits, judges and publishes; the review decides.

import { basename, resolve } from 'node:path';
import type { Own } from '../assignments/own/own.ts';
import { counted, rosters } from '../common/lines.ts';
import { UserError } from '../common/user-error.ts';
import { toolchainIn } from '../execution/compiler-settings.ts';
import { isAlike } from '../games/kit/course.ts';
import { type Grader, NODE_MEANS } from '../marking/grader.ts';
import type { Marking } from '../marking/marking.ts';
import { markingOf } from '../marking/marking.ts';
import type { MarkingPlan } from '../marking/plan.ts';
import { commandWordsOf, titleOf } from '../marking/plan.ts';
import { notMarked } from '../marking/result.ts';
import { labeller } from '../reports/row.ts';
import type { Download } from '../submissions/download.ts';
import type { Openable, Submission } from '../submissions/submission.ts';
import { restoreDecisions, strayRemarks } from './decisions/file.ts';
import { seatsOf, withHandIn } from './enrol.ts';
import type { MarkedFolder } from './folder.ts';
import { refuseMisfit } from './gradebook/gradebook.ts';
import { gradebookOf, keepSheet } from './gradebook/in-folder.ts';
import { keepHandIn, keptHandIn } from './hand-ins.ts';
import { gradeCommandFor, Markbook } from './markbook.ts';
import { mendedHandIn } from './mends.ts';
import { classNews, settingsNews, whereToGoOn } from './news.ts';
import { GRADEBOOK, MAIN_OUTPUTS, publish, SIMILAR } from './outputs.ts';
import { keepCases, refuseChangedCases } from './own-cases.ts';
import { refuseForeign } from './own-files.ts';
import { similarRemark } from './pairs.ts';
import type { Enrolled } from './record.ts';
import { handInOf } from './record.ts';
import { asShown } from './reported.ts';
import { covers, settingsOf, toolsOf } from './results.ts';
import { keepEarlier, likenessIn } from './similar.ts';

/** What one run brings. All of it may be left out. */
export interface Arrivals {
  /** `known` has the ids and names that settle a doubt in a download's names. */
  download?(known: ReadonlySet<string>): Promise<Download>;
  /** The download's name. */
  readonly from: string;
  readonly gradebook?: string;
  readonly column?: string;
  /** Other years' hand-ins, by name. */
  readonly earlier: ReadonlyMap<string, Download>;
}

/** Runs the tasks side by side, and may show how far it is. */
export type RunAll = (tasks: readonly (() => Promise<void>)[]) => Promise<unknown>;

export class Classroom {
  readonly folder: MarkedFolder;
  /** This run's submissions, by their student's key. */
  readonly arrived = new Map<string, Submission>();
  private readonly plan: MarkingPlan;
  private readonly marking: Marking;
  private readonly news: string[] = [];
  /** Where each hand-in of this run lay. */
  private readonly homes = new Map<string, string | undefined>();
  private readonly due = new Map<string, () => Openable>();

  /** Refuses a plan that would mix two classes. */
  static async under(folder: MarkedFolder, plan: MarkingPlan): Promise<Classroom> {
    const kept = folder.record.plan ?? plan;
    if (!isSameWork(kept, plan))
      refuseMix(folder, `marks for ${titleOf(kept)}, not ${titleOf(plan)}`);
    if (!kept.compiler !== !plan.compiler)
      refuseMix(folder, `marks of ${kept.compiler ? 'sources' : 'COMMANDs'} only`);
    refuseChangedCases(folder, plan);
    return new Classroom(folder, plan, await markingOf(plan, NODE_MEANS));
  }

  private constructor(folder: MarkedFolder, plan: MarkingPlan, marking: Marking) {
    this.folder = folder;
    this.plan = plan;
    this.marking = marking;
  }

  get warnings(): readonly string[] {
    return this.marking.warnings;
  }

  /** Refuses whatever does not belong together. Only then does it keep the new files. */
  async admit(arrivals: Arrivals): Promise<Download | undefined> {
    const { folder } = this;
    const { record } = folder;
    const gradebook = gradebookOf(folder, arrivals.gradebook, arrivals.column);
    const listed = gradebook?.form.students ?? [];
    const known = new Set([...record.students, ...listed].map(({ id, name }) => id || name));
    const download = await arrivals.download?.(known);
    const platform = download?.platform ?? record.platform;
    if (record.platform && platform !== record.platform)
      refuseMix(folder, `a class from ${record.platform}, not ${platform}`);
    refuseForeign(folder, [
      ...MAIN_OUTPUTS,
      ...(this.plan.compiler ? [SIMILAR] : []),
      ...(gradebook ? [GRADEBOOK] : []),
    ]);
    const legible = listed.filter(({ name }) => name !== '' && !name.includes('\ufffd'));
    const aliases = new Map(legible.map(({ id, name }) => [id, name]));
    const seats = seatsOf(record, download ?? { platform, submissions: [], strays: [] }, aliases);
    if (gradebook)
      refuseMisfit(
        gradebook,
        platform,
        seats.map(({ student }) => student),
      );

    const lateness = new Map<string | undefined, string | undefined>(
      listed.map((each) => [each.id, each.lateness]),
    );
    const [students, superseded]: [Enrolled[], Enrolled[]] = [[], []];
    for (const { student, submission } of seats) {
      const later = submission && (await this.received(student, submission, arrivals.from));
      if (submission && !later) superseded.push(student);
      students.push({
        ...(later ?? student),
        ...(gradebook && { lateness: lateness.get(student.id) }),
      });
    }
    const plan = this.portablePlan();
    const sheet = gradebook && keepSheet(folder, gradebook);
    const earlier = await keepEarlier(folder, arrivals.earlier);
    folder.record = { ...record, plan, lacks: undefined, platform, sheet, students, earlier };
    this.news.push(
      ...settingsNews(record, folder.record),
      ...rosters({
        'The folder has a later hand-in than this download, and keeps it': superseded.map(
          labeller(students),
        ),
      }),
    );
    return download;
  }

  /** Judges what has no result that will do, and keeps each as it comes. */
  async judge(grader: Grader, runAll: RunAll): Promise<void> {
    const { folder, plan, due } = this;
    const markbook = this.markbook();
    const { results, scheme } = markbook;
    const [tools, { confines, command }] = [toolsOf(plan), grader.options];
    const needsJudging = (name: string): boolean => {
      const result = results.read(name);
      // Either may use files that the folder does not keep.
      const mayHaveChanged = command ? this.homes.has(name) : !confines && this.homes.get(name);
      if (!result || mayHaveChanged || !covers(result, scheme)) return true;
      const isStale = result.tools !== tools || (!confines && !result.isUnconfined);
      return !!plan.compiler && (isStale || result.versions[0].making.isOurFault === true);
    };
    // A wrong line is told before the slow part.
    restoreDecisions(folder);
    const { decided } = markbook.read();
    let count = 0;
    for (const student of folder.record.students.filter(({ carried }) => !carried)) {
      const [checksum, mend] = [handInOf(student), markbook.mendOf(student, decided)];
      const home = this.homes.get(checksum);
      if (due.has(checksum) || needsJudging(checksum))
        due.set(checksum, () => keptHandIn(folder.path, { checksum, home }));
      if (mend && needsJudging(mend.name))
        due.set(mend.name, () => mendedHandIn(folder.path, mend));
      if (due.has(checksum) || due.has(mend?.name ?? '')) count++;
      if (!plan.compiler && due.has(checksum) && !this.homes.has(checksum)) {
        results.write(checksum, notMarked('The options have changed, so give its COMMAND again.'));
        due.delete(checksum);
      }
    }
    const { length } = folder.record.students;
    if (count < length || this.hasBeenShown)
      this.news.unshift(`Judged now: ${count} of ${counted(length, 'student')}.`);
    if (due.size === 0) return;

    if (plan.toolchain && toolchainIn(process.env) === undefined)
      throw new UserError(
        `${folder.path} was marked with $CC or $CFLAGS, which no folder keeps: set them again, or set CFLAGS= to judge everyone without`,
      );
    const gradeOne = await grader.readyFor(plan, Promise.resolve(this.marking));
    folder.save({ isPending: true });
    await runAll(
      [...due].map(([name, load]) => async () => {
        results.write(name, { ...(await gradeOne(load())), tools, isUnconfined: !confines });
        due.delete(name);
      }),
    );
  }

  /** After a stop: publishes those who are finished, unless the outputs have a whole class. */
  async publishFinished(): Promise<string> {
    const { students } = this.folder.record;
    const finished = students.filter((student) => !this.due.has(handInOf(student)));
    const isShown = finished.length > 0 && !this.hasBeenShown;
    if (isShown) {
      const markbook = this.markbook(finished);
      markbook.refresh();
      await publish(markbook);
    }
    const fate = isShown
      ? `${this.folder.at('marks.csv')} has those, and not all`
      : 'no output has changed';
    return `stopped with only ${finished.length} of ${students.length} students marked: ${fate}; ${gradeCommandFor(this.folder)} goes on`;
  }

  /** Makes every output, and gives the marks with what the teacher should know. */
  async publish(): Promise<{ markbook: Markbook; closing: string[] }> {
    const { folder, plan } = this;
    if (plan.compiler)
      folder.record = { ...folder.record, ...(await likenessIn(folder, plan.course.starter)) };
    const markbook = this.markbook();
    markbook.refresh();
    const reported = markbook.seats.map((seat) => seat.reported);
    const news = classNews(folder, reported);
    folder.record = { ...folder.record, isPending: true };
    const marked = { scheme: markbook.scheme, settings: this.settings };
    const remarks = await publish(markbook, {
      marked,
      isPending: undefined,
      students: reported.map(asShown),
    });
    const mends = reported.flatMap(({ student }) => markbook.mendOf(student)?.name ?? []);
    markbook.results.keepOnly([...folder.record.students.map(handInOf), ...mends]);
    const closing = [
      ...[...this.news, ...news, ...folder.remarks, ...strayRemarks(folder)],
      ...[...remarks, ...similarRemark(folder), whereToGoOn(folder)],
    ];
    return { markbook, closing };
  }

  private get hasBeenShown(): boolean {
    return this.folder.record.students.some(({ shown }) => shown);
  }

  private get settings(): string {
    return settingsOf(this.folder.record.plan ?? this.plan);
  }

  private markbook(students?: Enrolled[]): Markbook {
    const { folder, plan, marking } = this;
    const scheme = { ...marking.scheme, commandWords: commandWordsOf(folder.record.plan ?? plan) };
    return new Markbook(folder, scheme, this.settings, students);
  }

  private async received(
    student: Enrolled,
    submission: Submission,
    from: string,
  ): Promise<Enrolled | undefined> {
    const { checksum, home } = await keepHandIn(this.folder.path, submission);
    this.homes.set(checksum, home);
    this.arrived.set(student.key, submission);
    return withHandIn(student, submission, { checksum, from });
  }

  /** It names no path of the teacher's machine. */
  private portablePlan(): MarkingPlan {
    const { plan, folder } = this;
    const nameOf = (path: string): string => basename(resolve(path));
    return {
      ...plan,
      game: plan.own ? `./${nameOf(plan.game)}` : plan.game,
      courseName: plan.courseName && nameOf(plan.courseName),
      cases: plan.cases && {
        name: nameOf(plan.cases.name),
        folder: keepCases(folder, plan.cases.folder),
      },
    };
  }
}

/** A teacher may correct an assignment's title or its cases. With both changed, it is another one. */
function isSameWork(one: MarkingPlan, other: MarkingPlan): boolean {
  if (!one.own || !other.own) return one.game === other.game;
  const inputsOf = ({ cases }: Own): string[] => cases.map(({ input }) => input);
  return titleOf(one) === titleOf(other) || isAlike(inputsOf(one.own), inputsOf(other.own));
}

function refuseMix({ path }: MarkedFolder, clash: string): never {
  throw new UserError(`${path} holds ${clash}: give another --out`);
}
