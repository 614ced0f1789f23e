import { printable } from '../common/text.ts';
import type { WordedResult } from './cases/alike.ts';
import { failureLines } from './cases/text.ts';

/**
 * Gradescope's results.json. It shows a test's name and output as plain text, but a top-level
 * `output` as HTML, so there is none.
 */
export function gradescopeReport(results: readonly WordedResult[]): string {
  const tests = results.map((result) => ({
    name: printable(result.name),
    score: result.account ? 0 : 1,
    max_score: 1,
    status: result.account ? 'failed' : 'passed',
    output: result.account ? failureLines(result, result.account).join('\n') : '',
  }));
  return `${JSON.stringify({ tests }, null, 2)}\n`;
}
