import type { ClassFolder } from '../../marking/folder/class-folder.ts';
import { readDismissed } from '../../marking/folder/dismissed.ts';
import type { ClassRecord } from '../../marking/folder/record.ts';
import type { Gradebook } from '../gradebook/gradebook.ts';
import { filledGradebook } from '../gradebook/in-folder.ts';
import { outputsOf } from './outputs.ts';
import type { Reported } from './reported.ts';
import { pairsOf, similarCsv } from './similar.ts';

export interface Published {
  /** Of the outputs that had been edited by hand. */
  readonly copies: readonly string[];
  /** On the gradebook. */
  readonly remarks: readonly string[];
}

/** Replaces the folder's outputs, and its record with these changes. */
export async function publishOutputs(
  folder: ClassFolder,
  students: readonly Reported[],
  gradebook: Gradebook | undefined,
  changes: Partial<ClassRecord> & Required<Pick<ClassRecord, 'game' | 'scheme'>>,
): Promise<Published> {
  const filled =
    gradebook &&
    filledGradebook(
      folder,
      gradebook,
      students.map(({ row }) => row),
    );
  const marked = students.map(({ student, row }) => ({ ...student, mark: row.mark }));
  const next = { ...folder.record, ...changes, students: marked };
  const { game, scheme, platform } = next;
  const similar = next.similar && similarCsv(pairsOf(next, readDismissed(folder.path)));
  const outputs = await outputsOf({ game, scheme, platform, students, similar, gradebook: filled });

  const keys = new Set(marked.map(({ key }) => key));
  const record = {
    ...folder.record,
    ...changes,
    students: [...marked, ...folder.record.students.filter(({ key }) => !keys.has(key))],
    gradebook: filled?.ledger ?? folder.record.gradebook,
  };
  return { copies: folder.publish(record, outputs), remarks: filled?.remarks ?? [] };
}
