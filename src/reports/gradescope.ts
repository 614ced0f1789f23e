// Gradescope's results.json. It shows a test's name and output as plain text, but a top-level
// `output` as HTML, so there is none.
import { printable } from '../common/text.ts';
import { hasNoMark, type Marked } from '../marking/mark.ts';
import { type Scheme, totalOf } from '../marking/scheme.ts';
import { describeCase } from './cases/text.ts';
import { describeDecisions } from './decided.ts';
import { describeMaking } from './making.ts';
import { describeRule } from './rules/text.ts';

interface Test {
  readonly name: string;
  readonly score: number;
  readonly max_score: number;
  readonly status: 'passed' | 'failed';
  readonly output: string;
}

export function gradescopeReport(marked: Marked, scheme: Scheme): string {
  if (hasNoMark(marked)) return gradescopeFailure(marked.version.making.notMarked ?? '');
  const describe = scheme.by === 'rules' ? describeRule : describeCase;
  const notes = [...describeMaking(marked), ...describeDecisions(marked)];
  const tests = marked.scores
    .filter(({ column, isDecided }) => isDecided || !column.isByHand)
    .map(
      ({ column, finding, points, verdict }, index): Test => ({
        name: printable(column.name),
        score: points,
        max_score: column.points,
        status: points > 0 || verdict === 'held' ? 'passed' : 'failed',
        output: [...describe(finding, marked, scheme), ...(index === 0 ? notes : [])].join('\n'),
      }),
    );
  // A top-level score wins over the tests' sum.
  const isAdjusted = marked.mark !== totalOf(tests, ({ score }) => score);
  return asJson({ score: isAdjusted ? marked.mark : undefined, tests });
}

/** Without a file, Gradescope tells the student only that the autograder failed. */
export function gradescopeFailure(cause: string): string {
  const output = `This is no mark: the grading could not be done. Tell your teacher: ${printable(cause)}`;
  return asJson({
    tests: [{ name: 'not marked', score: 0, max_score: 0, status: 'failed', output }],
  });
}

function asJson(results: { score?: number; tests: readonly Test[] }): string {
  return `${JSON.stringify(results, null, 2)}\n`;
}
