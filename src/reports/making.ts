import { printable } from '../common/text.ts';
import type { CompileError } from '../execution/source.ts';
import type { Making } from '../marking/graded.ts';
import { indented, listed, messageLine } from './visible.ts';

export const UNINITIALISED =
  'The output depends on a variable that is read before it is given a value. Here it held 0; elsewhere it may hold anything.';

/** How the files became a program. The compiler's warnings are noise where nothing went wrong. */
export function describeMaking(making: Making, outOf: number, isPerfect: boolean): string[] {
  const { versions, standIns = [], renamed = [], skipped = [], warnings = [] } = making;
  const lines: string[] = [];
  if (versions) {
    const each = versions.map(({ name, mark, counts }) => {
      const outcome = mark === undefined ? 'does not compile' : `${mark} of ${outOf}`;
      return `${printable(name)}: ${outcome}${counts ? ' (counts)' : ''}`;
    });
    lines.push(`There are ${versions.length} versions, and the best counts:`, ...indented(each));
  }
  if (standIns.length > 0) lines.push(`The grader stood in for: ${listed(standIns)}`);
  if (renamed.length > 0) lines.push(`Kept apart from a library's names: ${listed(renamed)}`);
  if (skipped.length > 0) lines.push(`Skipped: ${listed(skipped)}`);
  lines.push(...(making.troubles ?? []).slice(0, 5).map(messageLine));
  if (making.usesUninitialised) lines.push(UNINITIALISED);
  if (!isPerfect && warnings.length > 0) {
    lines.push('The compiler warns:', ...indented(warnings.map(messageLine)));
  }
  return lines;
}

export function describeCompileError({ files, messages }: CompileError): string[] {
  return [`Files: ${listed(files) || 'none'}`, ...messages.map(messageLine)];
}

/** The first message without its place and its guesses, so that like errors are equal. */
export function compileErrorGist({ messages }: CompileError): string[] {
  const cause = (messages[0] ?? '')
    .replace(/^.*?(error: |(?=undefined reference|multiple definition))/, '')
    .replace(/(; did you mean| \(first use in| \[-[Wf]|; \S*:\(| before ).*/, '');
  return [`compile-error: ${messageLine(cause)}`];
}
