import { utf8fromStringLoose } from '@exodus/bytes/utf8.js';
import type { Case } from '../../cases/case.ts';
import { SCRIPT } from '../../cases/format.ts';
import type { Program, RunRequest } from '../../execution/program.ts';
import type { Judge } from '../judge.ts';
import { findingsOf } from './findings.ts';
import type { Settings } from './settings.ts';
import { type CaseResult, failureOf } from './verdict.ts';

const NEARLY_ALL = 0.9;
const BRIEF_SECONDS = 0.2;
const HANGS_BELIEVED = 4;

export function casesJudge(settings: Settings): Judge {
  const { cases } = settings;
  return {
    async judge(program) {
      const results = await resultsOf(program, settings);
      const early = results.filter(
        ({ failure }) => failure?.difference && !failure.difference.move,
      );
      return {
        findings: findingsOf(results, settings),
        failsAtOnce: cases.length > 1 && early.length >= NEARLY_ALL * cases.length,
      };
    },
  };
}

/** Each case first gets a part of its time. Those that need more get it all, until several have hung. */
async function resultsOf(program: Program, settings: Settings): Promise<CaseResult[]> {
  const resultOf = async (testCase: Case, seconds: number): Promise<CaseResult> => ({
    testCase,
    failure: failureOf(testCase, await program(trialOf(testCase, seconds)), settings),
  });
  const { cases, seconds } = settings;
  const brief = cases.length > HANGS_BELIEVED ? Math.min(seconds, BRIEF_SECONDS) : seconds;
  const results = await Promise.all(cases.map((testCase) => resultOf(testCase, brief)));
  const isLate = ({ failure }: CaseResult): boolean => failure?.verdict === 'timeout';
  const due =
    brief < seconds ? results.flatMap((result, index) => (isLate(result) ? index : [])) : [];

  // One that turns out to be merely slow gets its time in every case.
  for (let [hangs, isSlow] = [0, false]; due.length > 0 && (isSlow || hangs < HANGS_BELIEVED); ) {
    await Promise.all(
      due.splice(0, isSlow ? due.length : HANGS_BELIEVED).map(async (index) => {
        const result = await resultOf(cases[index] as Case, seconds);
        results[index] = result;
        if (isLate(result)) hangs++;
        else isSlow = true;
      }),
    );
  }
  return results;
}

export function trialOf(testCase: Case, seconds: number): RunRequest {
  const { setup, args, expected } = testCase;
  const outputLimit = 2 * utf8fromStringLoose(expected).length + 64 * 1024;
  return {
    input: utf8fromStringLoose(SCRIPT.text(testCase.lines)),
    mode: 'script',
    seed: setup.seed ?? 1,
    args,
    seconds,
    outputLimit,
  };
}
