import manifest from '../../../package.json' with { type: 'json' };
import { asParagraphs } from '../../common/lines.ts';
import { inert, printable } from '../../common/text.ts';
import type { Marked } from '../../marking/mark.ts';
import type { Scheme } from '../../marking/scheme.ts';
import { describeDecisions } from '../decided.ts';
import { textReport } from '../formats.ts';
import { replayCommand } from '../replay.ts';
import { handInNotes } from '../row.ts';

/** A report that stands by itself: who, what was marked and by what, and how to get it again. */
export function studentReport(marked: Marked, scheme: Scheme): string {
  const { student, version, decisions } = marked;
  const mark = marked.mark === undefined ? 'none yet' : `${marked.mark} of ${marked.outOf}`;
  const { earlierReport } = version.making;
  if (earlierReport) {
    const earlier = ['The report from before that:', '', earlierReport.trimEnd()];
    return decisions.length === 0
      ? earlierReport
      : asParagraphs([[`Mark: ${mark}`], describeDecisions(marked), earlier]);
  }

  const passed = version.findings.flatMap(({ name, verdict }) =>
    verdict === 'pass' && marked.mark !== undefined ? printable(name) : [],
  );
  const facts = {
    Student: student.name,
    Id: student.id,
    Mark: mark,
    Notes: handInNotes(marked).join('; '),
    'Marked by': [`hunter ${manifest.version}`, version.making.compiler ?? []]
      .flat()
      .join(', with '),
    'SHA-256 of the sources': version.making.checksum,
    'Replay, where your files are': replayCommand(marked, scheme),
  };
  return asParagraphs([
    Object.entries(facts).flatMap(([name, value]) => (value ? `${name}: ${inert(value)}` : [])),
    [textReport(marked, scheme).trimEnd()],
    passed.length > 0
      ? (`Passed: ${passed.join(', ')}`.match(/\S(.{0,96}|\S*)(?= |$)/g) ?? [])
      : [],
  ]);
}
