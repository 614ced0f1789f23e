// The gradebook of a marked folder, and what the teacher typed into it.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { digestOf } from '../../common/digest.ts';
import { UserError } from '../../common/user-error.ts';
import type { ClassFolder } from '../../marking/folder/class-folder.ts';
import { realPlaceOf } from '../../marking/folder/lock.ts';
import { keepSheet, readIfThere, sheetPath } from '../../marking/folder/own-files.ts';
import type { Ledger } from '../../marking/folder/record.ts';
import { GRADEBOOK } from '../class/outputs.ts';
import type { Row } from '../row.ts';
import { fill } from './fill.ts';
import { type Gradebook, openGradebook } from './gradebook.ts';
import { gradebookRemarks } from './remarks.ts';

/** The sheet that is given, or else the one that the folder was last given. */
export function gradebookOf(
  folder: ClassFolder,
  given?: string,
  title?: string,
): Gradebook | undefined {
  const stored = folder.record.gradebook?.sheet;
  if (given && realPlaceOf(given) === realPlaceOf(join(folder.path, GRADEBOOK)))
    throw new UserError(`${given} would be replaced: give the sheet as it was downloaded`);
  if (!given && !stored && title) throw new UserError('--column goes only with --gradebook');
  const path = given ?? (stored && sheetPath(folder.path, stored.file));
  // Canvas's titles hold the assignment's number. Moodle has one column, in any language.
  const remembered = folder.record.platform === 'Canvas' ? stored?.title : undefined;
  return path ? openGradebook(path, title ?? remembered) : undefined;
}

export function filledGradebook(
  folder: ClassFolder,
  gradebook: Gradebook,
  rows: readonly Row[],
): { bytes: Buffer; remarks: string[]; ledger: Ledger } {
  const { form } = gradebook;
  const edited = editedGradebook(folder, gradebook);
  const { bytes, cells, entered } = fill(gradebook, rows, folder.record.gradebook, edited);
  const sheet = { file: keepSheet(folder.path, gradebook.bytes), title: form.title };
  return { bytes, remarks: gradebookRemarks(form, entered, rows), ledger: { sheet, cells } };
}

function editedGradebook(
  { path, record }: ClassFolder,
  { form }: Gradebook,
): Gradebook | undefined {
  const inherited = record.gradebook?.inherited;
  const place = inherited ? sheetPath(path, inherited.file) : join(path, GRADEBOOK);
  if (!existsSync(place)) return undefined;
  if (record.outputs[GRADEBOOK]?.includes(digestOf(readIfThere(place) ?? ''))) return undefined;
  try {
    return openGradebook(place, form.platform === 'Canvas' ? form.title : undefined);
  } catch (error) {
    // It is no sheet any more. Its copy is kept and named all the same.
    if (error instanceof UserError) return undefined;
    throw error;
  }
}
