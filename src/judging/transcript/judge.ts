import { utf8fromStringLoose } from '@exodus/bytes/utf8.js';
import type { Case } from '../../cases/case.ts';
import { SCRIPT } from '../../cases/format.ts';
import type { RunRequest } from '../../execution/program.ts';
import type { Judge } from '../judge.ts';
import { triedPatiently } from '../patience.ts';
import { findingsOf } from './findings.ts';
import type { Settings } from './settings.ts';
import { failureOf } from './verdict.ts';

const NEARLY_ALL = 0.9;

export function casesJudge(settings: Settings): Judge {
  const { cases } = settings;
  return {
    async judge(program) {
      const results = await triedPatiently(cases, settings.seconds, async (testCase, seconds) => {
        const run = await program(trialOf(testCase, seconds));
        return {
          testCase,
          failure: failureOf(testCase, run, settings),
          stoppedFor: run.stoppedFor,
        };
      });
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
