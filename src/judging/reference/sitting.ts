// One program on one case of a teacher's own assignment.

import { latin1toString } from '@exodus/bytes/single-byte.js';
import { utf8fromStringLoose } from '@exodus/bytes/utf8.js';
import { legible } from '../../common/bytes.ts';
import type { Program, Run, RunRequest } from '../../execution/program.ts';
import type { Rule } from '../judge.ts';
import { triedPatiently } from '../patience.ts';
import { turnsOf } from '../rules/screen.ts';

export interface OwnRule extends Rule {
  /** Pieces of the reference's lines that carry the results. Without any, the output must be exact. */
  readonly tells: readonly string[];
  readonly share: boolean;
}

export interface OwnCase {
  readonly rule: string;
  readonly name: string;
  readonly isHidden: boolean;
  readonly input: string;
  readonly args: readonly string[];
  readonly isExact: boolean;
  /** What the reference prints: all in one if it `isExact`, or else split where it reads a line. */
  readonly due: readonly string[];
}

export interface Sitting extends Omit<Run, 'stdout'> {
  readonly testCase: OwnCase;
  /** Split as the case's `due` is. */
  readonly said: readonly string[];
}

/** One turn of one sitting. */
export interface Spot {
  readonly sitting: Sitting;
  readonly turn: number;
}

/** Why a case does not pass. */
export interface Flaw extends Spot {
  readonly verdict: 'broken' | 'undecided';
  readonly reason: string;
  /** Another turn that belongs to the point. */
  readonly beside?: Spot;
  /** Lines that show it better than the turn would. */
  readonly details?: readonly string[];
}

const SPARE_OUTPUT = 256 * 1024;
export const SEED = 1;

export function requestOf({ input, args, isExact, due }: OwnCase, seconds: number): RunRequest {
  return {
    ...{ args, seconds, seed: SEED, input: utf8fromStringLoose(input) },
    mode: isExact ? 'script' : 'turns-to-end',
    // A turn may bring a whole menu in the student's words.
    outputLimit: SPARE_OUTPUT + 4 * due.join('').length + 2048 * due.length,
  };
}

export function sittingsOf(
  program: Program,
  cases: readonly OwnCase[],
  limit: number,
): Promise<Sitting[]> {
  return triedPatiently(cases, limit, async (testCase, seconds) => {
    const { stdout, ...run } = await program(requestOf(testCase, seconds));
    const said = testCase.isExact
      ? [legible(latin1toString(stdout)).replaceAll('\r\n', '\n')]
      : turnsOf(stdout);
    return { ...run, testCase, said };
  });
}

export function mishapOf({ stoppedFor, signal }: Sitting): 'crash' | 'hang' | 'flood' | undefined {
  if (stoppedFor) return stoppedFor === 'timeout' ? 'hang' : 'flood';
  return signal ? 'crash' : undefined;
}

export const saidAt = ({ sitting, turn }: Spot): string => sitting.said[turn] ?? '';
export const dueAt = ({ sitting, turn }: Spot): string => sitting.testCase.due[turn] ?? '';
export const labelOf = ({ rule, name }: OwnCase): string => `${rule}/${name}`;

export function linesOf(text: string): string[] {
  return text === '' ? [] : text.replace(/\n$/, '').split('\n');
}
