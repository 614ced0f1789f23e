// Judges a teacher's own assignment, by what its reference printed.

import { utf8Bytes } from '../../common/bytes.ts';
import { clip } from '../../common/text.ts';
import type { Program } from '../../execution/program.ts';
import type { Finding, Judge, PlayExcerpt } from '../judge.ts';
import { describeCrash } from '../mishaps.ts';
import type { RunSettings } from '../transcript/settings.ts';
import { describeBothPlays, describeFlaw } from './evidence.ts';
import { exactFlawOf } from './exact.ts';
import type { Flaw, OwnCase, OwnRule, Sitting } from './sitting.ts';
import { linesOf, mishapOf, requestOf, SEED, sittingsOf } from './sitting.ts';
import type { Hearing } from './tells.ts';
import { extraReadsOf, hearingOf } from './tells.ts';

/** A longer input is not kept with every result, and so is not played again. */
const MOST_REPLAYED = 8 * 1024;
const MOST_PHRASE = 160;

export function referenceJudge(
  rules: readonly OwnRule[],
  cases: readonly OwnCase[],
  { seconds, ignore }: Pick<RunSettings, 'seconds' | 'ignore'>,
): Judge {
  return {
    async judge(program) {
      const sittings = await sittingsOf(program, cases, seconds);
      const exact = sittings.filter(({ testCase }) => testCase.isExact);
      const told = sittings.filter(({ testCase }) => !testCase.isExact);
      const hearing = hearingOf(told, rules);
      const isOtherwise = await readsOtherwise(program, told, hearing, rules, seconds);
      const flaws = [
        ...(isOtherwise ? exact : sittings).flatMap((each) => mishapFlawOf(each) ?? []),
        ...exact.flatMap((each) => exactFlawOf(each, ignore) ?? []),
        ...(isOtherwise ? told.map(unalignedFlawOf) : hearing.flaws),
      ];
      return { findings: rules.map((rule) => findingOf(rule, cases, flaws, hearing.phrases)) };
    },
  };
}

/** It stops at another line in most cases, or does better once a first question has been answered. */
async function readsOtherwise(
  program: Program,
  sittings: readonly Sitting[],
  { flaws }: Hearing,
  rules: readonly OwnRule[],
  seconds: number,
): Promise<boolean> {
  if (sittings.every(({ said }) => said.length === 1)) return false;
  const isMost = (count: number): boolean => 2 * count > sittings.length;
  const apart = sittings.filter(
    (each) => extraReadsOf(each) > 0 || (extraReadsOf(each) < 0 && !mishapOf(each)),
  );
  if (isMost(apart.length)) return true;
  const failingAmong = (all: readonly Sitting[], found: readonly Flaw[]): number =>
    new Set([...all.filter(mishapOf), ...found.map(({ sitting }) => sitting)]).size;
  const failing = failingAmong(sittings, flaws);
  if (4 * failing < sittings.length) return false;
  const cases = sittings.map(({ testCase }) => ({ ...testCase, input: `1\n${testCase.input}` }));
  const later = (await sittingsOf(program, cases, seconds)).map((each) => ({
    ...each,
    said: each.said.slice(1),
  }));
  return failingAmong(later, hearingOf(later, rules).flaws) < failing;
}

function unalignedFlawOf(sitting: Sitting): Flaw {
  const reason =
    'it reads its input otherwise than the reference, so their replies cannot be compared';
  return { sitting, turn: 0, verdict: 'undecided', reason, details: describeBothPlays(sitting) };
}

export function mishapFlawOf(sitting: Sitting): Flaw | undefined {
  const mishap = mishapOf(sitting);
  // One that spins past the reference's end is told as reading on.
  if (
    !mishap ||
    sitting.said.length > Math.max(sitting.testCase.due.length, 1) + Number(mishap === 'crash')
  )
    return undefined;
  const reason = {
    crash: `It crashes: ${describeCrash(sitting.signal)}.`,
    hang: 'It is still running when its time is up.',
    flood: 'It prints without end.',
  }[mishap];
  return { sitting, turn: sitting.said.length - 1, verdict: 'broken', reason, details: [] };
}

function findingOf(
  { name, tells, share }: OwnRule,
  cases: readonly OwnCase[],
  all: readonly Flaw[],
  heard: Hearing['phrases'],
): Finding {
  const { length } = cases.filter(({ rule }) => rule === name);
  if (length === 0) return { name, verdict: 'undecided', reason: 'all of its cases are hidden' };
  const phrases = Object.fromEntries(
    tells.map((piece) => [piece, clip(heard.get(piece) ?? '', MOST_PHRASE)]),
  );
  const flaws = all.filter(({ sitting }) => sitting.testCase.rule === name);
  const broken = flaws.filter(({ verdict }) => verdict === 'broken');
  const failed = new Set(broken.map(({ sitting }) => sitting));
  const doubts = flaws.filter(({ sitting }) => !failed.has(sitting));
  // A share is not known while a case is in doubt.
  const telling = doubts.length > 0 && (share || broken.length === 0) ? doubts : broken;
  const [flaw] = telling.toSorted(
    (one, other) => Number(isHidden(one)) - Number(isHidden(other)) || sizeOf(one) - sizeOf(other),
  );
  if (!flaw) return { name, verdict: 'held', phrases };
  const details = describeFlaw(flaw, new Set(flaws.map(({ sitting }) => sitting)).size, length);
  return structuredClone({
    ...{ name, phrases, verdict: flaw.verdict, reason: flaw.reason, isHidden: isHidden(flaw) },
    comparison: { details, gist: [], whole: [] },
    play: playOf(flaw),
    share: share ? 1 - failed.size / length : undefined,
  });
}

function isHidden({ sitting, beside }: Flaw): boolean {
  return sitting.testCase.isHidden || !!beside?.sitting.testCase.isHidden;
}

function sizeOf({ sitting }: Flaw): number {
  return sitting.testCase.input.length;
}

function playOf({ sitting, turn }: Flaw): PlayExcerpt | undefined {
  const { input, args, isExact } = sitting.testCase;
  if (input.length > MOST_REPLAYED) return undefined;
  const { mode } = requestOf(sitting.testCase, 0);
  const entries = linesOf(utf8Bytes(input)).slice(0, isExact ? undefined : turn);
  const end = isExact || turn === sitting.said.length - 1 ? mishapOf(sitting) : undefined;
  return { seed: SEED, entries, earlier: [], turns: [], end, script: { input, args, mode } };
}
