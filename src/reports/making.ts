import { indented, listed, messageLine } from '../common/lines.ts';
import { printable } from '../common/text.ts';
import type { CompileError } from '../execution/source.ts';
import { isPerfect, type Marked } from '../marking/mark.ts';
import type { BuildNotes } from '../marking/result.ts';

export const UNINITIALISED =
  'The output depends on a variable that is read before it is given a value. Here it held 0; elsewhere it may hold anything.';

/** How the files became a program. The compiler's warnings are noise where nothing went wrong. */
export function describeMaking(marked: Marked): string[] {
  const { versions, version, decisions, setAside, waitsFor } = marked;
  const { making } = version;
  const { standIns = [], renamed = [], skipped = [], warnings = [] } = making;
  const lines: string[] = [];
  if (versions && waitsFor !== 'version') {
    const isChosen = decisions.some(
      ({ kind, rule }) => kind === 'version' && rule === version.name,
    );
    const which = isChosen ? 'the teacher chose one' : 'the best counts';
    lines.push(`There are ${versions.length} versions, and ${which}:`, ...describeVersions(marked));
  }
  if (setAside.length > 0)
    lines.push(`Set aside, as no version of the hand-in: ${listed(setAside)}`);
  // A pass by cases stays one line, unless the compiler is not the usual one.
  const isByRules = marked.scores.some(({ column }) => column.meaning);
  if (making.compiler && (isByRules || making.compiler.includes('embedded')))
    lines.push(`Built with ${making.compiler}.`);
  if (standIns.length > 0) lines.push(`The grader stood in for: ${listed(standIns)}`);
  if (renamed.length > 0) lines.push(`Kept apart from a library's names: ${listed(renamed)}`);
  if (skipped.length > 0) lines.push(`Skipped: ${listed(skipped)}`);
  lines.push(...(making.troubles ?? []).slice(0, 5).map(messageLine));
  if (making.usesUninitialised) lines.push(UNINITIALISED);
  if (!isPerfect(marked) && warnings.length > 0) {
    lines.push('The compiler warns:', ...indented(warnings.map(messageLine)));
  }
  return lines;
}

function describeVersions({ versions = [], outOf }: Marked): string[] {
  return indented(
    versions.map(({ name, mark, counts }) => {
      const outcome = mark === undefined ? 'does not compile' : `${mark} of ${outOf}`;
      return `${printable(name)}: ${outcome}${counts ? ' (counts)' : ''}`;
    }),
  );
}

/** Why a hand-in has no verdicts. */
export function describeWhyUnmarked(marked: Marked): string[] {
  if (marked.waitsFor !== 'version') return describeUnbuilt(marked.version.making);
  return [
    'It holds several programs whose marks differ. Hand in only the one that is to count:',
    ...describeVersions(marked),
  ];
}

/** Why there was no program to judge. It is empty if there was one. */
export function describeUnbuilt({ compileError, notMarked }: BuildNotes): string[] {
  if (!compileError) return notMarked ? [messageLine(notMarked)] : [];
  const { files, messages } = compileError;
  return [...messages.map(messageLine), `Files: ${listed(files) || 'none'}`];
}

/** The first message without its place and its guesses, so that like errors are equal. */
export function compileErrorGist({ messages }: CompileError): string[] {
  const cause = (messages[0] ?? '')
    .replace(/^.*?(error: |(?=undefined reference|multiple definition))/, '')
    .replace(/(; did you mean| \(first use in| \[-[Wf]|; \S*:\(| before ).*/, '');
  return [`compile-error: ${messageLine(cause)}`];
}
