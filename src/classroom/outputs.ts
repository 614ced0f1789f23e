import { listed } from '../common/lines.ts';
import { inert } from '../common/text.ts';
import { UserError } from '../common/user-error.ts';
import { titleOf } from '../marking/plan.ts';
import type { Scheme } from '../marking/scheme.ts';
import { classPage } from '../reports/class/class-page.ts';
import { marksCsv } from '../reports/formats.ts';
import type { Platform } from '../submissions/platforms/layout.ts';
import { zipped } from '../submissions/zip.ts';
import type { MarkedFolder } from './folder.ts';
import { filledGradebook } from './gradebook/in-folder.ts';
import type { Markbook } from './markbook.ts';
import type { Outputs } from './own-files.ts';
import { replaceOutputs } from './own-files.ts';
import { pairsOf, similarCsv } from './pairs.ts';
import type { ClassRecord } from './record.ts';
import type { Reported } from './reported.ts';

export const MAIN_OUTPUTS = ['marks.csv', 'index.html', 'feedback.zip'];
export const SIMILAR = 'similar.csv';
export const GRADEBOOK = 'gradebook.csv';

/** Without it, Excel reads a CSV in the local code page. */
const BYTE_ORDER_MARK = '\ufeff';

/**
 * Brings every output in line with the marks, and gives the remarks on the gradebook. If one cannot be
 * replaced, the others still are, and then that is thrown.
 */
export async function publish(
  { folder, scheme, seats }: Markbook,
  changes: Partial<ClassRecord> = {},
): Promise<readonly string[]> {
  const students = seats.map(({ reported }) => reported);
  const filled = filledGradebook(
    folder,
    students.map(({ row }) => row),
  );
  const outputs = await outputsOf(folder, scheme, students, filled);

  const { cells } = folder.teacher;
  folder.teacher = { ...folder.teacher, cells: filled?.cells ?? cells };
  const failed = replaceOutputs(folder, outputs);
  // The file that stays has the earlier cells.
  if (failed.has(GRADEBOOK)) folder.teacher = { ...folder.teacher, cells };
  if (failed.size > 0) {
    folder.save();
    const names = [...failed].map(([name, cause]) => `${folder.at(name)} (${cause})`);
    throw new UserError(
      `cannot replace ${listed(names, 5)}: close it, and run this again. The other outputs are up to date`,
    );
  }
  folder.save(changes);
  return filled?.remarks ?? [];
}

/** The same class always gives the same bytes. */
async function outputsOf(
  folder: MarkedFolder,
  scheme: Scheme,
  students: readonly Reported[],
  gradebook: { bytes: Buffer; remarks: readonly string[] } | undefined,
): Promise<Outputs> {
  const { plan, platform } = folder.record;
  const game = plan ? titleOf(plan) : '';
  const similar = folder.record.similar && similarCsv(pairsOf(folder));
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
