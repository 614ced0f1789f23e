import { inert } from '../../common/text.ts';
import type { Outputs } from '../../marking/folder/own-files.ts';
import type { Scheme } from '../../marking/scheme.ts';
import type { Platform } from '../../submissions/platforms/layout.ts';
import { zipped } from '../../submissions/zip.ts';
import { marksCsv } from '../formats.ts';
import { classPage } from './class-page.ts';
import type { Reported } from './reported.ts';

export const MAIN_OUTPUTS = ['marks.csv', 'index.html', 'feedback.zip'];
export const SIMILAR = 'similar.csv';
export const GRADEBOOK = 'gradebook.csv';

/** Without it, Excel reads a CSV in the local code page. */
const BYTE_ORDER_MARK = '\ufeff';

export interface MarkedClass {
  readonly game: string;
  readonly platform: Platform | undefined;
  readonly scheme: Scheme;
  readonly students: readonly Reported[];
  readonly similar: string | undefined;
  readonly gradebook?: { readonly bytes: Buffer; readonly remarks: readonly string[] };
}

/** The same class always gives the same bytes. */
export async function outputsOf(marked: MarkedClass): Promise<Outputs> {
  const { game, platform, scheme, students, gradebook, similar } = marked;
  const rows = students.map(({ row }) => row);
  const page = classPage(
    { game, columns: scheme.columns, remarks: gradebook?.remarks ?? [] },
    students,
  );
  const feedback = await zipped(
    students.map((student) => [feedbackName(student, platform), Buffer.from(student.report)]),
  );
  return new Map<string, string | Uint8Array>([
    ['marks.csv', BYTE_ORDER_MARK + marksCsv(rows, scheme)],
    ['index.html', page],
    ['feedback.zip', feedback],
    ...(similar ? [[SIMILAR, BYTE_ORDER_MARK + similar] as const] : []),
    ...(gradebook ? [[GRADEBOOK, gradebook.bytes] as const] : []),
    ...students.map(({ student, report }) => [`reports/${student.report}`, report] as const),
  ]);
}

/** Moodle splits a name at its underscores, finds the student by the second part, and skips a leading dot. */
function feedbackName(
  { student: { name, id, report: file } }: Reported,
  platform: Platform | undefined,
): string {
  const plain = [...name].map((letter) => (inert(letter) !== letter ? ' ' : letter)).join('');
  const front = plain.replace(/[_/\\]/g, ' ').replace(/^[.\s]+/, '') || 'Participant';
  return platform === 'Moodle' && id ? `${front}_${id}_assignsubmission_file_report.txt` : file;
}
