import { join } from 'shlex';
import manifest from '../../../package.json' with { type: 'json' };
import { printable } from '../../common/text.ts';
import type { Graded } from '../../marking/graded.ts';
import type { Marks, Reporter } from '../reporter.ts';
import { asParagraphs } from '../visible.ts';

/** A report that stands by itself: who, what was marked and by what, and how to get it again. */
export function studentReport<Result>(
  graded: Graded<Result>,
  marks: Marks,
  reporter: Reporter<Result>,
): string {
  const { submission, making } = graded;
  const passed = reporter.columns
    .filter((_name, index) => marks.verdicts[index] === 'pass')
    .map(printable);
  const facts = {
    Student: printable(marks.name),
    Id: printable(marks.id),
    Mark: `${marks.mark} of ${marks.outOf}`,
    Notes: marks.notes.join('; '),
    'Marked by': `hunter ${manifest.version}`,
    'SHA-256 of the sources': making.checksum,
    'Replay, where your files are': printable(
      join([...reporter.commandWords, ...submission.words]),
    ),
  };
  return asParagraphs([
    Object.entries(facts).flatMap(([name, value]) => (value ? `${name}: ${value}` : [])),
    [reporter.text(graded).trimEnd()],
    passed.length > 0
      ? (`Passed: ${passed.join(', ')}`.match(/\S(.{0,96}|\S*)(?= |$)/g) ?? [])
      : [],
  ]);
}
