import type { Program } from '../execution/program.ts';
import type { Source } from '../execution/source.ts';
import { type Watched, watched } from '../execution/steadiness.ts';
import type { Workshop } from '../execution/workshop.ts';
import type { Workspace } from '../execution/workspace.ts';
import type { Judge } from '../judging/judge.ts';
import { NotOneStudent, type Submission, UnusableHandIn } from '../submissions/submission.ts';
import { versionsOf } from '../submissions/versions.ts';
import type { Graded, Making } from './graded.ts';

interface Attempt<Result> {
  readonly result: Result;
  /** Below 0 if it did not compile. */
  readonly rank: number;
  readonly making: Making;
}

interface Judged<Result> {
  readonly index: number;
  readonly watch: Watched;
  readonly result: Result;
  readonly rank: number;
}

/** Builds and judges each version of a submission. The best counts, and of equals the first. */
export async function gradeSources<Result>(
  submission: Submission,
  readyJudge: () => Promise<Judge<Result>>,
  workshop: Workshop,
  workspace: Workspace,
): Promise<Graded<Result>> {
  let names: string[] = [];
  try {
    const handIn = await submission.open();
    names = handIn.files.map(({ name }) => name).sort();
    const { sources, skipped, checksum } = versionsOf(handIn);
    const attempts = await Promise.all(
      sources.map((source) =>
        workspace.withFolder((folder) => attempt(source, folder, readyJudge, workshop)),
      ),
    );
    const judge = await readyJudge();
    const best = bestOf(attempts);
    const versions = attempts.map((each, index) => ({
      name: sources[index]?.name ?? '',
      mark: each.rank < 0 ? undefined : judge.markOf(each.result),
      counts: each === best,
    }));
    const making = {
      ...best.making,
      versions: versions.length > 1 ? versions : undefined,
      skipped: [...skipped, ...(best.making.skipped ?? [])],
      troubles: handIn.troubles,
      checksum,
    };
    return { submission, result: best.result, making };
  } catch (error) {
    if (!(error instanceof UnusableHandIn)) throw error;
    const isAClass = error instanceof NotOneStudent && submission.isPath === true;
    const advice = isAClass ? ' To mark a whole class, give it as --class DOWNLOAD.' : '';
    const compileError = { files: names, messages: [error.message + advice] };
    return {
      submission,
      result: (await readyJudge()).unbuilt,
      making: { compileError, isUnusable: true, isAClass },
    };
  }
}

async function attempt<Result>(
  source: Source,
  folder: string,
  readyJudge: () => Promise<Judge<Result>>,
  workshop: Workshop,
): Promise<Attempt<Result>> {
  const built = await workshop.build(source, folder);
  if ('messages' in built)
    return { result: (await readyJudge()).unbuilt, rank: -1, making: { compileError: built } };

  const [twins, { index, watch, result, rank }] = await Promise.all([
    built.twins(),
    readyJudge().then((judge) => bestJudged(built.programs, judge)),
  ]);
  if (watch.isSilent()) await workshop.checkIsSound();

  const twin = twins[index];
  const { standIns, renamed, warnings, units } = built;
  const skipped = source.unitChoices[0]?.filter((unit) => !units.includes(unit));
  const usesUninitialised = twin !== undefined && (await watch.differsFrom(twin));
  return { result, rank, making: { standIns, renamed, warnings, skipped, usesUninitialised } };
}

async function bestJudged<Result>(
  programs: readonly Program[],
  judge: Judge<Result>,
): Promise<Judged<Result>> {
  const tried: Judged<Result>[] = [];
  for (const [index, program] of programs.entries()) {
    const watch = watched(program);
    const result = await judge.judge(watch.program);
    tried.push({ index, watch, result, rank: judge.rankOf(result) });
    if (judge.rankOf(result) === judge.outOf) break;
  }
  return bestOf(tried);
}

function bestOf<Each extends { readonly rank: number }>(all: readonly Each[]): Each {
  return all.reduce((best, each) => (each.rank > best.rank ? each : best));
}
