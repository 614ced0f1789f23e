import { UserError } from '../common/user-error.ts';
import { GradingStopped, NotMarkedHere, type Program } from '../execution/program.ts';
import type { Source } from '../execution/source.ts';
import type { Workshop } from '../execution/workshop.ts';
import { earnsPoints, type Judge, type Judgement, totalOf } from '../judging/judge.ts';
import { asidesAmong } from '../submissions/asides.ts';
import { NotOneStudent, type Openable, UnusableHandIn } from '../submissions/submission.ts';
import { versionsOf } from '../submissions/versions.ts';
import { withMishapsLocated } from './locate.ts';
import { notMarked, type Result, type Version } from './result.ts';
import { withinTotalTime } from './time-limit.ts';

/** What is needed to judge any hand-in. A source is built while its judge still gets ready. */
export interface Bench {
  readonly workshop: Workshop;
  /** The code that the students were given. */
  readonly starter: string;
  readyJudge(): Promise<Judge>;
}

/** Builds and judges each version of a submission. Only trouble that all would meet is thrown. */
export async function gradeSources(submission: Openable, bench: Bench): Promise<Result> {
  let names: string[] = [];
  try {
    const handIn = await submission.open();
    names = handIn.files.map(({ name }) => name).sort();
    const { sources, skipped, checksum } = versionsOf(handIn, submission.isOneStudent === true);
    const asides = asidesAmong(sources, bench.starter);
    const judged = await allOrFirstError(sources.map((source) => judgeVersion(source, bench)));
    const versions = judged.map(({ making, ...version }) => ({
      ...version,
      asideAs: asides.get(version.name),
      making: {
        ...making,
        skipped: [...skipped, ...(making.skipped ?? [])],
        troubles: handIn.troubles,
        checksum,
      },
    }));
    return { versions: versions as Version[] as [Version, ...Version[]] };
  } catch (error) {
    if (error instanceof UserError || error instanceof GradingStopped) throw error;
    const { message } = error as Error;
    if (error instanceof NotMarkedHere) return notMarked(message, { isOurFault: true });
    if (!(error instanceof UnusableHandIn))
      return notMarked(`Hunter failed on it, through no fault of the student: ${message}`, {
        isOurFault: true,
      });
    const isAClass =
      error instanceof NotOneStudent && !!submission.isPath && !submission.isOneStudent;
    const advice = isAClass ? ' To mark a whole class, give it as --class DOWNLOAD.' : '';
    return notMarked(message + advice, { isAClass, skipped: names });
  }
}

/** Waits for all, so that none runs on after the hand-in is done. */
async function allOrFirstError<Value>(tasks: readonly Promise<Value>[]): Promise<Value[]> {
  await Promise.allSettled(tasks);
  return Promise.all(tasks);
}

/** What does not compile may still parse, which is all that a restriction needs. */
async function judgeVersion(source: Source, { workshop, readyJudge }: Bench): Promise<Version> {
  const [built, { judge, inspect }] = await Promise.all([workshop.build(source), readyJudge()]);
  const {
    name,
    files,
    unitChoices: [likeliest = []],
  } = source;
  if ('messages' in built) {
    const findings = (await inspect?.(files, likeliest)) ?? [];
    return { name, findings, making: judge ? { compileError: built } : {} };
  }

  const { index, judgement, usesUninitialised } = await built
    .watched((programs) => bestJudged(programs, judge))
    .finally(built.release);
  const { compiler, standIns, renamed, warnings, units } = built;
  const skipped = likeliest.filter((unit) => !units.includes(unit));
  const read = await inspect?.(
    files,
    likeliest.filter((unit) => units.includes(unit)),
  );
  return {
    name,
    ...judgement,
    findings: [
      ...(await withMishapsLocated(judgement.findings, source, workshop, index)),
      ...(read ?? []),
    ],
    making: {
      ...{ compiler, standIns, renamed, warnings, skipped, usesUninitialised },
      isInputPlain: index > 0,
    },
  };
}

interface Judged {
  readonly index: number;
  readonly judgement: Judgement;
}

async function bestJudged(programs: readonly Program[], judge: Judge['judge']): Promise<Judged> {
  const tried: Judged[] = [];
  for (const [index, program] of programs.entries()) {
    const judgement = (await judge?.(withinTotalTime(program))) ?? { findings: [] };
    tried.push({ index, judgement });
    if (judgement.findings.every(({ verdict }) => earnsPoints(verdict))) break;
  }
  return tried.reduce((best, each) => (rankOf(each) > rankOf(best) ? each : best));
}

/** Points play no part, so that a result holds under any. Of equals, the less broken is better. */
function rankOf({ judgement: { findings } }: Judged): number {
  return totalOf(findings, ({ verdict }) =>
    earnsPoints(verdict) ? findings.length : Number(verdict === 'undecided'),
  );
}
