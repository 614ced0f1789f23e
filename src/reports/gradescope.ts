import type { GradescopeTest } from './reporter.ts';

/**
 * Gradescope's results.json. It shows a test's name and output as plain text, but a top-level
 * `output` as HTML, so there is none.
 */
export function gradescopeReport(tests: readonly GradescopeTest[]): string {
  return `${JSON.stringify({ tests }, null, 2)}\n`;
}
