// Gradescope's results.json. It shows a test's name and output as plain text, but a top-level
// `output` as HTML, so there is none.

import { printable } from '../common/text.ts';
import { totalOf } from '../judging/judge.ts';
import type { Marked } from '../marking/mark.ts';
import type { Scheme } from '../marking/scheme.ts';
import { isMostlyUnread } from '../marking/scores.ts';
import { describeCase } from './cases/text.ts';
import { describeDecisions } from './decided.ts';
import { describeMaking, describeWhyUnmarked } from './making.ts';
import { describeRule } from './rules/text.ts';

interface Test {
  readonly name: string;
  readonly score: number;
  readonly max_score: number;
  readonly status: 'passed' | 'failed';
  readonly output: string;
}

const MOSTLY_UNREAD =
  'This mark is not final: over a third of its points are undecided, and wait for your teacher.';

const HIDDEN = 'A hidden case does not pass. Your feedback will show it.';

export function gradescopeReport(marked: Marked, scheme: Scheme): string {
  const { making } = marked.version;
  if (marked.mark === undefined)
    return making.isOurFault || marked.waitsFor === 'points' || marked.waitsFor === 'dispute'
      ? gradescopeFailure(
          marked.tasks
            .map(({ kind, why }) => (kind === 'dispute' ? 'Two decisions differ.' : why))
            .join(' '),
        )
      : withoutMark(['This is no mark.', ...describeWhyUnmarked(marked)].join('\n'));
  const describe = scheme.by === 'rules' ? describeRule : describeCase;
  const waits = isMostlyUnread(marked.scores) ? [MOSTLY_UNREAD] : [];
  const notes = [...waits, ...describeMaking(marked), ...describeDecisions(marked)];
  const tests = marked.scores
    .filter(({ column, isDecided }) => isDecided || !column.isByHand)
    .map(
      ({ column, finding, points, verdict }, index): Test => ({
        name: printable(column.name),
        score: points,
        max_score: column.points,
        status: points > 0 || verdict === 'held' ? 'passed' : 'failed',
        output: [
          ...(finding?.isHidden ? [HIDDEN] : finding ? describe(finding, marked, scheme) : []),
          ...(index === 0 ? notes : []),
        ].join('\n'),
      }),
    );
  // A top-level score wins over the tests' sum.
  const isAdjusted = marked.mark !== totalOf(tests, ({ score }) => score);
  return asJson({ score: isAdjusted ? marked.mark : undefined, tests });
}

/** Without a file, Gradescope tells the student only that the autograder failed. */
export function gradescopeFailure(cause: string): string {
  return withoutMark(
    `This is no mark: the grading could not be done. Tell your teacher: ${printable(cause)}`,
  );
}

function withoutMark(output: string): string {
  return asJson({
    tests: [{ name: 'not marked', score: 0, max_score: 0, status: 'failed', output }],
  });
}

function asJson(results: { score?: number; tests: readonly Test[] }): string {
  return `${JSON.stringify(results, null, 2)}\n`;
}
