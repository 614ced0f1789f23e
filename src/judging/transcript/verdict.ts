import { utf8toStringLoose } from '@exodus/bytes/utf8.js';
import stripAnsi from 'strip-ansi';
import type { Case } from '../../cases/case.ts';
import type { Run } from '../../execution/program.ts';
import type { CaseVerdict } from '../judge.ts';
import { type Leniency, narrowestIgnore, splitLines } from './compare.ts';
import { type Difference, firstDifference } from './difference.ts';
import type { Settings } from './settings.ts';

export interface Failure {
  readonly verdict: Exclude<CaseVerdict, 'pass' | 'compile-error'>;
  readonly signal: Run['signal'];
  readonly stderr: string;
  /** The whole output, which is kept only for a report that shows it. */
  readonly output: string | undefined;
  readonly difference: Difference | undefined;
  /** The `--ignore` that would turn it into a pass. */
  readonly passesWith: readonly Leniency[] | undefined;
}

/** Gives nothing for a pass. */
export function failureOf(
  testCase: Case,
  run: Run,
  { ignore, showsAll, dropsTerminalCodes }: Settings,
): Failure | undefined {
  const printed = utf8toStringLoose(run.stdout).replaceAll('\r\n', '\n');
  const isPlainWanted =
    dropsTerminalCodes && printed !== testCase.expected && !testCase.expected.includes('\x1b');
  const output = isPlainWanted ? stripAnsi(printed).replaceAll('\x07', '') : printed;
  const mishap = run.stoppedFor ?? (run.signal ? 'crash' : undefined);
  if (!mishap && output === testCase.expected) return undefined;

  const [expected, actual] = [splitLines(testCase.expected), splitLines(output)];
  const difference = firstDifference(testCase, expected, actual, ignore);
  if (!mishap && !difference) return undefined;
  return {
    verdict: mishap ?? 'wrong-output',
    signal: run.signal,
    stderr: run.stderr,
    output: showsAll ? output : undefined,
    difference,
    passesWith: mishap ? undefined : narrowestIgnore(expected, actual, ignore),
  };
}

export interface CaseResult {
  readonly testCase: Case;
  readonly failure?: Failure;
}
