// Builds, plays and judges one student's program for the page, as a grading does.

import { keptHandIn } from '../classroom/hand-ins.ts';
import { gradeCommandFor, type Markbook } from '../classroom/markbook.ts';
import { keepMend, type Mend, mendedHandIn, textsOf } from '../classroom/mends.ts';
import { refuseChangedCases } from '../classroom/own-cases.ts';
import { type Enrolled, handInOf } from '../classroom/record.ts';
import { toolsOf } from '../classroom/results.ts';
import { UserError } from '../common/user-error.ts';
import type { Played, PlayRequest } from '../judging/rules/by-hand.ts';
import { type Grader, NODE_MEANS } from '../marking/grader.ts';
import { markingOf } from '../marking/marking.ts';
import type { MarkingPlan } from '../marking/plan.ts';
import { Stage } from '../marking/stage.ts';
import { UnusableHandIn } from '../submissions/submission.ts';
import type { SourceFile } from './protocol.ts';

export class Workbench {
  private readonly markbook: Markbook;
  private readonly plan: MarkingPlan;
  private readonly grader: Grader;
  private readonly stage = new Stage();

  /** The plan has this machine's compiler, which need not be the folder's. */
  constructor(markbook: Markbook, plan: MarkingPlan, grader: Grader) {
    this.markbook = markbook;
    this.plan = plan;
    this.grader = grader;
  }

  async sourcesOf(checksum: string, mend?: Mend): Promise<SourceFile[]> {
    if (!checksum) return [];
    const edited = new Map(Object.entries(mend?.files ?? {}));
    try {
      const texts = textsOf(await keptHandIn(this.markbook.folder.path, { checksum }).open());
      return [...texts].map(([name, text]) => ({ name, text, mended: edited.get(name) }));
    } catch (error) {
      if (error instanceof UnusableHandIn) return [];
      throw error;
    }
  }

  /** Keeps and judges a copy, and gives the name by which a decision makes it count. */
  async mend(student: Enrolled, files: Mend['files']): Promise<string> {
    const { markbook, plan, grader } = this;
    const { folder } = markbook;
    if (folder.record.lacks?.length)
      throw new UserError(
        `the folder does not keep your --cases yet: give them once more to ${gradeCommandFor(folder)}`,
      );
    refuseChangedCases(folder, plan);
    const gradeOne = await grader.readyFor(
      plan,
      Promise.resolve(await markingOf(plan, NODE_MEANS)),
    );
    const mend = await keepMend(
      folder.path,
      handInOf(student),
      markbook.markedOf(student).version.name,
      files,
    );
    const result = await gradeOne(mendedHandIn(folder.path, mend));
    const { making } =
      result.versions.find(({ name }) => name === mend.version) ?? result.versions[0];
    const cause = making.notMarked ?? making.compileError?.messages.join('\n');
    if (cause) throw new UserError(`the copy cannot be judged yet:\n${cause}`);
    markbook.results.write(mend.name, { ...result, tools: toolsOf(plan) });
    return mend.name;
  }

  async play(student: Enrolled, request: PlayRequest): Promise<Played> {
    const { markbook, plan } = this;
    const [mend, { version }] = [markbook.mendOf(student), markbook.markedOf(student)];
    if (!version.name) throw new UserError('there is no program to play');
    const [{ path }, checksum] = [markbook.folder, handInOf(student)];
    const { open } = mend ? mendedHandIn(path, mend) : keptHandIn(path, { checksum });
    const playable = { key: mend?.name ?? checksum, open, version, seconds: plan.seconds };
    return this.stage.play(playable, await this.grader.workshopFor(plan), request);
  }
}
