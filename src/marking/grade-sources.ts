import { UserError } from '../common/user-error.ts';
import { GradingStopped, type Program } from '../execution/program.ts';
import type { Source } from '../execution/source.ts';
import { NotBuiltHere, type Workshop } from '../execution/workshop.ts';
import { earnsPoints, type Judge, type Judgement, leastOf } from '../judging/judge.ts';
import { NotOneStudent, type Openable, UnusableHandIn } from '../submissions/submission.ts';
import { versionsOf } from '../submissions/versions.ts';
import { isBuilt, notMarked, type Result, type Version } from './result.ts';
import { totalOf } from './scheme.ts';
import { TookTooLong, withinTotalTime } from './time-limit.ts';

/** The judge's own fault, which costs no other student anything. */
class JudgeFailed extends Error {}

/** Builds and judges each version of a submission. */
export async function gradeSources(
  submission: Openable,
  readyJudge: () => Promise<Judge>,
  workshop: Workshop,
): Promise<Result> {
  let names: string[] = [];
  try {
    const handIn = await submission.open();
    names = handIn.files.map(({ name }) => name).sort();
    const { sources, skipped, checksum } = versionsOf(handIn, submission.isOneStudent === true);
    const judged = await allOrFirstError(
      sources.map(async (source) =>
        inspected(source, await judgeVersion(source, readyJudge, workshop), await readyJudge()),
      ),
    );
    const judge = await readyJudge();
    const rank = (version: Version): number =>
      isBuilt(version.making) ? rankOf(version, judge) : -1;
    const versions = judged
      .sort((one, other) => rank(other) - rank(one))
      .map(({ making, ...version }) => ({
        ...version,
        making: {
          ...making,
          skipped: [...skipped, ...(making.skipped ?? [])],
          troubles: handIn.troubles,
          checksum,
        },
      }));
    return { versions: versions as Version[] as [Version, ...Version[]] };
  } catch (error) {
    const isOurs = [JudgeFailed, TookTooLong, NotBuiltHere].some((kind) => error instanceof kind);
    if (isOurs) return notMarked((error as Error).message, { hasNoMark: true });
    if (!(error instanceof UnusableHandIn)) throw error;
    const isAClass =
      error instanceof NotOneStudent && !!submission.isPath && !submission.isOneStudent;
    const advice = isAClass ? ' To mark a whole class, give it as --class DOWNLOAD.' : '';
    return notMarked(error.message + advice, { isAClass, skipped: names });
  }
}

/** Waits for all, so that none runs on after the hand-in is done. */
async function allOrFirstError<Value>(tasks: readonly Promise<Value>[]): Promise<Value[]> {
  await Promise.allSettled(tasks);
  return Promise.all(tasks);
}

/** What does not compile may still parse. That is all that a restriction needs, if it is asked for alone. */
async function inspected(
  source: Source,
  version: Version,
  { inspect, columns }: Judge,
): Promise<Version> {
  if (!inspect) return version;
  const units =
    source.unitChoices[0]?.filter((unit) => !version.making.skipped?.includes(unit)) ?? [];
  const findings = [...version.findings, ...(await inspect(source.files, units))];
  return {
    ...version,
    findings,
    making: columns.every(({ deduction }) => deduction) ? {} : version.making,
  };
}

async function judgeVersion(
  source: Source,
  readyJudge: () => Promise<Judge>,
  workshop: Workshop,
): Promise<Version> {
  const { name } = source;
  const built = await workshop.build(source);
  if ('messages' in built) return { name, findings: [], making: { compileError: built } };

  const { index, judgement, usesUninitialised } = await built
    .watched(async (programs) => bestJudged(programs, await readyJudge()))
    .finally(built.release);
  const { compiler, standIns, renamed, warnings, units } = built;
  const skipped = source.unitChoices[0]?.filter((unit) => !units.includes(unit));
  return {
    name,
    ...judgement,
    making: {
      compiler,
      standIns,
      renamed,
      warnings,
      skipped,
      usesUninitialised,
      isInputPlain: index > 0,
    },
  };
}

interface Judged {
  readonly index: number;
  readonly judgement: Judgement;
}

async function bestJudged(programs: readonly Program[], judge: Judge): Promise<Judged> {
  const tried: Judged[] = [];
  for (const [index, program] of programs.entries()) {
    const judgement = await judge.judge(withinTotalTime(program)).catch((error: Error) => {
      if (
        error instanceof UserError ||
        error instanceof GradingStopped ||
        error instanceof TookTooLong
      )
        throw error;
      throw new JudgeFailed(
        `The judge failed on it, through no fault of the student: ${error.message}`,
      );
    });
    tried.push({ index, judgement });
    if (judgement.findings.every(({ verdict }) => earnsPoints(verdict))) break;
  }
  return tried.reduce((best, each) =>
    rankOf(each.judgement, judge) > rankOf(best.judgement, judge) ? each : best,
  );
}

/** More points are better, and of equals the one with less broken. */
function rankOf({ findings }: Judgement, { columns }: Judge): number {
  const verdicts = new Map(findings.map(({ name, verdict }) => [name, verdict]));
  const pointsWhere = (counts: (verdict: string | undefined) => boolean): number =>
    totalOf(columns, (column) =>
      counts(verdicts.get(column.name)) ? column.points - leastOf(column) : 0,
    );
  const doubt = pointsWhere((verdict) => verdict === 'undecided') / pointsWhere(() => true);
  return pointsWhere(earnsPoints) + doubt / 8;
}
