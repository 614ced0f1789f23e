import { commandProgram } from '../execution/command-program.ts';
import { readCompilerSettings } from '../execution/compiler-settings.ts';
import { Launchers } from '../execution/launchers.ts';
import { Processes } from '../execution/processes.ts';
import { SystemWorkshop } from '../execution/system-workshop.ts';
import { prepareToolchain } from '../execution/toolchain.ts';
import type { Workshop } from '../execution/workshop.ts';
import { Workspace } from '../execution/workspace.ts';
import type { Judge } from '../judging/judge.ts';
import type { Openable } from '../submissions/submission.ts';
import { gradeSources } from './grade-sources.ts';
import type { Result } from './result.ts';

/** A source is built while its judge still gets ready. */
export type GradeOne = (submission: Openable, readyJudge: () => Promise<Judge>) => Promise<Result>;

export interface Tools {
  readonly compiler: 'system' | 'embedded';
  readonly confines: boolean;
  warn(line: string): void;
}

/** Owns every process and temporary file of one grading. */
export class Grader {
  private readonly jobs: number;
  private readonly workspace = new Workspace();
  private readonly processes = new Processes();
  private launchers: Launchers | undefined;
  private embedded: { close(): Promise<void> } | undefined;

  constructor(jobs: number) {
    this.jobs = jobs;
  }

  forCommand(command: readonly string[]): GradeOne {
    const program = commandProgram(command, this.jobs, this.workspace, this.processes);
    return async (_submission, readyJudge) => ({
      versions: [{ name: '', ...(await (await readyJudge()).judge(program)), making: {} }],
    });
  }

  async forSources(tools: Tools): Promise<GradeOne> {
    const workshop = await this.openWorkshop(tools);
    return (submission, readyJudge) => gradeSources(submission, readyJudge, workshop);
  }

  async openWorkshop({ compiler, confines, warn }: Tools): Promise<Workshop> {
    if (compiler === 'embedded') {
      if (process.env.CFLAGS) warn('the embedded compiler takes no CFLAGS');
      const workshop = (await import('../execution/embedded/in-node.ts')).embeddedInNode();
      this.embedded = workshop;
      return workshop;
    }
    const { workspace } = this;
    const toolchain = await prepareToolchain(
      readCompilerSettings(process.env),
      workspace,
      this.processes,
    );
    this.launchers = new Launchers(toolchain.launcher, this.jobs, confines, workspace);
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
