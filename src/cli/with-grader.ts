import { setFlagsFromString } from 'node:v8';
import { type CompileError, prepareCompiler } from '../execution/compiler.ts';
import { commandProgram, compiledProgram } from '../execution/programs.ts';
import { Runners } from '../execution/runners.ts';
import { Workspace } from '../execution/workspace.ts';
import { type CaseResult, judgeByCases } from '../judging/transcript/judge.ts';
import type { Settings } from '../judging/transcript/settings.ts';
import type { Submission } from '../submissions/submission.ts';
import { RUNNER_ARGUMENT } from './command.ts';
import { onEndSignal } from './signals.ts';

export type GradeOne = (submission: Submission) => Promise<CaseResult[] | CompileError>;

/** Lends a grader for a command or, without one, for C sources. It leaves no process and no file. */
export async function withGrader<Result>(
  settings: Settings,
  command: readonly string[] | undefined,
  use: (gradeOne: GradeOne) => Promise<Result>,
): Promise<Result> {
  // Grading keeps little, yet over a large class V8 would grow its young heap by 30 MB.
  setFlagsFromString('--semi-space-growth-factor=1');

  let statusOnSignal: number | undefined;
  const stopListening = onEndSignal((status) => {
    statusOnSignal = status;
    // Closing fails the runs in progress, and so leads to the clean-up below.
    void runners.close();
  });
  const runners = new Runners([process.argv[1] ?? '', RUNNER_ARGUMENT], settings.jobs);
  const workspace = new Workspace();
  try {
    if (command)
      return await use(() => judgeByCases(commandProgram(command, workspace, runners), settings));
    const compile = await prepareCompiler(process.env, workspace, runners);
    return await use((submission) =>
      workspace.withFolder(async (folder) => {
        const built = await compile(submission.name, folder);
        if (typeof built !== 'string') return built;
        return judgeByCases(compiledProgram(built, workspace, runners), settings);
      }),
    );
  } finally {
    await runners.close();
    workspace.remove();
    stopListening();
    if (statusOnSignal !== undefined) process.exit(statusOnSignal);
  }
}
