// Builds, plays and judges one student's program for the page, as a grading does.
import pLimit from 'p-limit';
import { UserError } from '../common/user-error.ts';
import type { Program } from '../execution/program.ts';
import type { Workshop } from '../execution/workshop.ts';
import type { Judge } from '../judging/judge.ts';
import { type Played, type PlayRequest, playByHand } from '../judging/rules/by-hand.ts';
import { keptHandIn } from '../marking/folder/hand-ins.ts';
import { keepMend, type Mend, mendedHandIn, textsOf } from '../marking/folder/mends.ts';
import { type Enrolled, handInOf } from '../marking/folder/record.ts';
import { gradeSources } from '../marking/grade-sources.ts';
import { UnusableHandIn } from '../submissions/submission.ts';
import { versionsOf } from '../submissions/versions.ts';
import type { OpenClass } from './open-class.ts';
import type { SourceFile } from './protocol.ts';

export interface Tools {
  /** The limit for one run. */
  readonly seconds: number;
  openWorkshop(): Promise<Workshop>;
  readyJudge(): Promise<Judge>;
}

export class Workbench {
  private readonly open: OpenClass;
  private readonly tools: Tools;
  private readonly inTurn = pLimit(1);
  private workshop: Promise<Workshop> | undefined;
  private built: { key: string; release(): void; program: Program } | undefined;

  constructor(open: OpenClass, tools: Tools) {
    this.open = open;
    this.tools = tools;
  }

  async sourcesOf(checksum: string, mend?: Mend): Promise<SourceFile[]> {
    if (!checksum) return [];
    const edited = new Map(Object.entries(mend?.files ?? {}));
    try {
      const texts = textsOf(await keptHandIn(this.open.folder.path, { checksum }).open());
      return [...texts].map(([name, text]) => ({ name, text, mended: edited.get(name) }));
    } catch (error) {
      if (error instanceof UnusableHandIn) return [];
      throw error;
    }
  }

  /** Keeps and judges a copy, and gives the name by which a decision makes it count. */
  async mend(student: Enrolled, files: Mend['files']): Promise<string> {
    const { open, tools } = this;
    const { path } = open.folder;
    const judge = await tools.readyJudge();
    const mend = await keepMend(
      path,
      handInOf(student),
      open.markedOf(student).version.name,
      files,
    );
    const workshop = await this.readyWorkshop();
    const result = await gradeSources(mendedHandIn(path, mend), async () => judge, workshop);
    const { making } =
      result.versions.find(({ name }) => name === mend.version) ?? result.versions[0];
    const cause = making.notMarked ?? making.compileError?.messages.join('\n');
    if (cause) throw new UserError(`the copy cannot be judged yet:\n${cause}`);
    open.results.write(mend.name, result);
    return mend.name;
  }

  play(student: Enrolled, request: PlayRequest): Promise<Played> {
    return this.inTurn(async () =>
      playByHand(await this.programOf(student), request, this.tools.seconds),
    );
  }

  private readyWorkshop(): Promise<Workshop> {
    this.workshop ??= this.tools.openWorkshop();
    return this.workshop;
  }

  private async programOf(student: Enrolled): Promise<Program> {
    const mend = this.open.mendOf(student);
    const { name, making } = this.open.markedOf(student).version;
    const key = `${mend?.name ?? handInOf(student)} ${name}`;
    if (this.built?.key === key) return this.built.program;
    if (making.notMarked || !name) throw new UserError('there is no program to play');

    const handIn = mend
      ? mendedHandIn(this.open.folder.path, mend)
      : keptHandIn(this.open.folder.path, { checksum: handInOf(student) });
    const source = versionsOf(await handIn.open(), true).sources.find((each) => each.name === name);
    const made = source && (await (await this.readyWorkshop()).build(source));
    if (!made || 'messages' in made)
      throw new UserError('it does not compile, so mend a copy first');
    this.built?.release();
    const program = made.programs.at(making.isInputPlain ? -1 : 0) as Program;
    this.built = { key, release: made.release, program };
    return program;
  }
}
