import { readCases } from '../cases/read-cases.ts';
import { UserError } from '../common/user-error.ts';
import { commandProgram } from '../execution/command-program.ts';
import { readCompilerSettings } from '../execution/compiler-settings.ts';
import { Launchers } from '../execution/launchers.ts';
import { Processes } from '../execution/processes.ts';
import { SystemWorkshop } from '../execution/system-workshop.ts';
import { prepareToolchain } from '../execution/toolchain.ts';
import type { Workshop } from '../execution/workshop.ts';
import { Workspace } from '../execution/workspace.ts';
import { caseOpener } from '../games/setup.ts';
import type { Judge } from '../judging/judge.ts';
import type { Openable } from '../submissions/submission.ts';
import { gradeSources } from './grade-sources.ts';
import type { Marking, Means } from './marking.ts';
import type { MarkingPlan } from './plan.ts';
import type { Result } from './result.ts';

export const NODE_MEANS: Means = {
  readCases: (folder, game) => readCases(folder, caseOpener(game)),
  readyReader: async () => (await import('./inspecting.ts')).reader,
};

/** How this machine runs a grading. No folder keeps these. */
export interface GraderOptions {
  readonly jobs: number;
  readonly confines: boolean;
  readonly command?: readonly string[];
  warn(line: string): void;
}

export type GradeOne = (submission: Openable) => Promise<Result>;

/** Owns every process and temporary file of one grading. */
export class Grader {
  readonly options: GraderOptions;
  private readonly workspace = new Workspace();
  private readonly processes = new Processes();
  private launchers: Launchers | undefined;
  private embedded: { close(): Promise<void> } | undefined;
  private workshop: Promise<Workshop> | undefined;

  constructor(options: GraderOptions) {
    this.options = options;
  }

  async readyFor(plan: MarkingPlan, marking: Promise<Marking>): Promise<GradeOne> {
    const { command, jobs } = this.options;
    const readyJudge = async (): Promise<Judge> => (await marking).judge;
    if (command) {
      const program = commandProgram(command, jobs, this.workspace, this.processes);
      return async () => {
        const judgement = await (await readyJudge()).judge?.(program);
        return { versions: [{ name: '', findings: [], ...judgement, making: {} }] };
      };
    }
    const workshop = await this.workshopFor(plan);
    return (submission) =>
      gradeSources(submission, { workshop, readyJudge, starter: plan.course.starter });
  }

  /** A grader has one, so the first plan's compiler stays. */
  workshopFor({ compiler }: Pick<MarkingPlan, 'compiler'>): Promise<Workshop> {
    this.workshop ??= this.openWorkshop(compiler);
    return this.workshop;
  }

  private async openWorkshop(compiler: MarkingPlan['compiler']): Promise<Workshop> {
    const { jobs, confines, warn } = this.options;
    if (compiler === 'embedded') {
      if (process.env.CFLAGS) warn('the embedded compiler takes no CFLAGS');
      const workshop = (await import('../execution/embedded/in-node.ts')).embeddedInNode(jobs);
      this.embedded = workshop;
      return workshop;
    }
    if (process.platform === 'win32')
      throw new UserError(
        "a system's compiler needs Linux or macOS: on Windows, give --compiler embedded, or use WSL",
      );
    const { workspace } = this;
    const toolchain = await prepareToolchain(
      readCompilerSettings(process.env),
      workspace,
      this.processes,
    );
    this.launchers = new Launchers(toolchain.launcher, jobs, confines, workspace);
    const gaps = await this.launchers.gaps();
    if (confines && gaps.length > 0) {
      warn(`this system cannot fully confine a submission: it can ${gaps.join(', ')}`);
    }
    return new SystemWorkshop(toolchain, this.launchers, workspace, confines, warn);
  }

  /** Fails the runs in progress, and any that follow. */
  async stop(): Promise<void> {
    this.processes.close();
    await Promise.all([this.launchers?.close(), this.embedded?.close()]);
  }

  async close(): Promise<void> {
    await this.stop();
    this.workspace.remove();
  }
}
