import type { Case } from '../../cases/case.ts';
import type { Run } from '../../execution/run.ts';
import { type Leniency, narrowestIgnore, splitLines } from './compare.ts';
import { type Difference, firstDifference } from './difference.ts';

export type Verdict =
  'compile-error' | 'output-limit' | 'timeout' | 'crash' | 'wrong-output' | 'pass';

export interface Failure {
  readonly verdict: Exclude<Verdict, 'pass' | 'compile-error'>;
  readonly run: Run;
  readonly output: string;
  readonly difference: Difference | undefined;
  /** The `--ignore` that would turn it into a pass. */
  readonly passesWith: readonly Leniency[] | undefined;
}

export function outputLimitOf({ expected }: Case): number {
  return 2 * Buffer.byteLength(expected) + 64 * 1024;
}

/** Gives nothing for a pass. */
export function judge(testCase: Case, run: Run, ignore: readonly Leniency[]): Failure | undefined {
  const output = run.stdout.replaceAll('\r\n', '\n');
  const mishap = run.stoppedFor ?? (run.signal ? 'crash' : undefined);
  if (!mishap && output === testCase.expected) return undefined;

  const [expected, actual] = [splitLines(testCase.expected), splitLines(output)];
  const difference = firstDifference(testCase, expected, actual, ignore);
  if (mishap) return { verdict: mishap, run, output, difference, passesWith: undefined };
  if (!difference) return undefined;
  const passesWith = narrowestIgnore(expected, actual, ignore);
  return { verdict: 'wrong-output', run, output, difference, passesWith };
}
