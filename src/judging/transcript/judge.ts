import { type Case, scriptOf } from '../../cases/case.ts';
import { quoted } from '../../common/text.ts';
import { UserError } from '../../common/user-error.ts';
import type { Compile } from '../../execution/compiler.ts';
import type { Run, RunRequest } from '../../execution/run.ts';
import type { Runners, Start } from '../../execution/runners.ts';
import { FLUSH_SIGNAL, SEED_VARIABLE } from '../../execution/shim.ts';
import type { Workspace } from '../../execution/workspace.ts';
import type { CaseResult, Submission } from '../../reports/cases/alike.ts';
import { describeCompileError, describeFailure } from '../../reports/cases/failure.ts';
import type { Settings } from './settings.ts';
import { judge, outputLimitOf } from './verdict.ts';

/** Runs submissions on the cases, and judges each run. */
export class Grader {
  private readonly settings: Settings;
  private readonly workspace: Workspace;
  private readonly runners: Runners;
  private readonly inputFiles = new Map<Case, string>();

  constructor(settings: Settings, workspace: Workspace, runners: Runners) {
    this.settings = settings;
    this.workspace = workspace;
    this.runners = runners;
  }

  gradeCommand(submission: Submission, command: readonly string[]): Promise<CaseResult[]> {
    return this.gradeCases(submission, async (testCase, start) => {
      const run = await start(this.requestFor(command, testCase));
      if (!('cannotStart' in run)) return run;
      throw new UserError(`cannot run ${quoted(command[0] ?? '')}: ${run.cannotStart}`);
    });
  }

  gradeSources(submission: Submission, compile: Compile): Promise<CaseResult[]> {
    return this.workspace.withFolder(async (folder) => {
      const program = await compile(submission.name, folder);
      if (typeof program === 'string') {
        return this.gradeCases(submission, (testCase, start) =>
          this.runCompiled(program, testCase, start),
        );
      }
      const account = describeCompileError(program);
      return this.settings.cases.map(({ name }) => ({ name, verdict: 'compile-error', account }));
    });
  }

  /** Each run has a folder to itself, so no case sees the files that another left. */
  private async runCompiled(program: string, testCase: Case, start: Start): Promise<Run> {
    const env = { [SEED_VARIABLE]: `${testCase.setup.seed ?? 1}` };
    const run = await this.workspace.withFolder((folder) =>
      start({ ...this.requestFor([program], testCase), folder, env, lastWarning: FLUSH_SIGNAL }),
    );
    if (!('cannotStart' in run)) return run;
    // A program that has removed or broken its own file must not stop the others.
    return {
      stdout: '',
      stderr: `The program could not be started: ${run.cannotStart}`,
      status: null,
      signal: null,
    };
  }

  private requestFor(command: readonly string[], testCase: Case): RunRequest {
    const inputFile =
      this.inputFiles.get(testCase) ?? this.workspace.newFile(scriptOf(testCase), '.in');
    this.inputFiles.set(testCase, inputFile);
    return {
      command: [...command, ...testCase.args],
      inputFile,
      seconds: this.settings.seconds,
      outputLimit: outputLimitOf(testCase),
      keep: 'end',
    };
  }

  private gradeCases(
    submission: Submission,
    run: (testCase: Case, start: Start) => Promise<Run>,
  ): Promise<CaseResult[]> {
    const gradeCase = async (testCase: Case): Promise<CaseResult> => {
      const { name } = testCase;
      const outcome = await this.runners.use((start) => run(testCase, start));
      const failure = judge(testCase, outcome, this.settings.ignore);
      if (!failure) return { name, verdict: 'pass' };
      // Put into words at once, so that no program's output stays in memory.
      return {
        name,
        verdict: failure.verdict,
        account: describeFailure(failure, testCase, submission, this.settings),
      };
    };
    return Promise.all(this.settings.cases.map(gradeCase));
  }
}
