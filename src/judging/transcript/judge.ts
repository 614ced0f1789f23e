import { utf8fromStringLoose } from '@exodus/bytes/utf8.js';
import type { Case } from '../../cases/case.ts';
import { SCRIPT } from '../../cases/format.ts';
import type { Trial } from '../../execution/program.ts';
import type { Judge } from '../judge.ts';
import { findingsOf } from './findings.ts';
import type { Settings } from './settings.ts';
import { failureOf } from './verdict.ts';

const NEARLY_ALL = 0.9;

export function casesJudge(settings: Settings): Judge {
  const { cases, seconds } = settings;
  return {
    columns: cases.map(({ name }) => ({ name, points: 1 })),
    async judge(program) {
      const results = await Promise.all(
        cases.map(async (testCase) => ({
          testCase,
          failure: failureOf(testCase, await program(trialOf(testCase, seconds)), settings),
        })),
      );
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

export function trialOf(testCase: Case, seconds: number): Trial {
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
