import type { Case } from '../../cases/case.ts';
import { SCRIPT } from '../../cases/format.ts';
import type { Program, Trial } from '../../execution/program.ts';
import type { Judge } from '../judge.ts';
import type { Settings } from './settings.ts';
import { type Failure, failureOf, type Verdict } from './verdict.ts';

export interface CaseResult {
  readonly testCase: Case;
  readonly verdict: Verdict;
  readonly failure?: Failure;
}

export function casesJudge(settings: Settings): Judge<CaseResult[]> {
  return {
    judge: (program) => judgeByCases(program, settings),
    unbuilt: settings.cases.map((testCase) => ({ testCase, verdict: 'compile-error' })),
    outOf: settings.cases.length,
    markOf: passesIn,
    rankOf: passesIn,
  };
}

export function passesIn(results: readonly CaseResult[]): number {
  return results.filter(({ verdict }) => verdict === 'pass').length;
}

function judgeByCases(program: Program, settings: Settings): Promise<CaseResult[]> {
  return Promise.all(
    settings.cases.map(async (testCase): Promise<CaseResult> => {
      const run = await program(trialOf(testCase, settings.seconds));
      const failure = failureOf(testCase, run, settings);
      return { testCase, verdict: failure?.verdict ?? 'pass', failure };
    }),
  );
}

export function trialOf(testCase: Case, seconds: number): Trial {
  const { setup, args, expected } = testCase;
  const outputLimit = 2 * Buffer.byteLength(expected) + 64 * 1024;
  return {
    input: Buffer.from(SCRIPT.text(testCase.lines)),
    mode: 'script',
    seed: setup.seed ?? 1,
    args,
    seconds,
    outputLimit,
  };
}
