import { clip, printable } from '../common/text.ts';
import type { Graded } from '../marking/graded.ts';
import { csvOf } from './csv.ts';
import type { Marks } from './reporter.ts';

/** The part of a student's row that is the same whichever way the marks are given. */
export function rowOf({
  submission,
  making,
}: Graded<unknown>): Pick<Marks, 'name' | 'id' | 'notes' | 'isUnusable' | 'isAClass' | 'isBuilt'> {
  const { compileError, isUnusable = false, versions, usesUninitialised } = making;
  const cause = compileError?.messages[0] ?? '';
  const notes = [
    ...(submission.notes ?? []),
    ...(making.troubles ?? []).slice(0, 3).map(asNote),
    ...(compileError ? [isUnusable ? asNote(cause) : 'does not compile'] : []),
    ...(versions ? [`best of ${versions.length} versions`] : []),
    ...(usesUninitialised ? ['depends on an uninitialised variable'] : []),
  ];
  return {
    name: submission.name,
    id: submission.id ?? '',
    notes: notes.map(printable),
    isUnusable,
    isAClass: making.isAClass === true,
    isBuilt: !compileError,
  };
}

function asNote(sentence: string): string {
  return clip(sentence.replace(/^Its? /, (word) => word.toLowerCase()).replace(/\.$/, ''), 200);
}

export function marksCsv(marks: readonly Marks[], columns: readonly string[]): string {
  return csvOf([
    ['student', 'id', 'mark', 'out_of', 'undecided', 'notes', ...columns],
    ...marks.map(({ name, id, mark, outOf, undecided, notes, verdicts }) => [
      name,
      id,
      mark,
      outOf,
      undecided,
      notes.join('; '),
      ...verdicts,
    ]),
  ]);
}
