// The gradebook of a marked folder, and what the teacher typed into it.

import { digestOf } from '../../common/digest.ts';
import { UserError } from '../../common/user-error.ts';
import { readIfThere, writeWhole } from '../../common/whole-file.ts';
import type { Row } from '../../reports/row.ts';
import type { MarkedFolder } from '../folder.ts';
import { realPlaceOf } from '../lock.ts';
import { GRADEBOOK } from '../outputs.ts';
import type { ClassRecord } from '../record.ts';
import type { Filled } from './fill.ts';
import { fill } from './fill.ts';
import type { Gradebook } from './gradebook.ts';
import { openGradebook } from './gradebook.ts';
import { gradebookRemarks } from './remarks.ts';

export const sheetPath = (folder: MarkedFolder, file: string): string =>
  folder.at('record/sheets', file);

/** The sheet that is given, or else the one that the folder was last given. */
export function gradebookOf(
  folder: MarkedFolder,
  given?: string,
  title?: string,
): Gradebook | undefined {
  const { sheet, platform } = folder.record;
  if (given && realPlaceOf(given) === realPlaceOf(folder.at(GRADEBOOK)))
    throw new UserError(`${given} would be replaced: give the sheet as it was downloaded`);
  if (!given && !sheet && title) throw new UserError('--column goes only with --gradebook');
  const path = given ?? (sheet && sheetPath(folder, sheet.file));
  if (!path) return undefined;
  if (!given && `${digestOf(readIfThere(path) ?? '')}.csv` !== sheet?.file)
    throw new UserError(`${path} is missing or damaged: give the sheet again, with --gradebook`);
  // Canvas's titles hold the assignment's number. Moodle has one column, in any language.
  return openGradebook(path, title ?? (platform === 'Canvas' ? sheet?.title : undefined));
}

export function keepSheet(folder: MarkedFolder, { bytes, form }: Gradebook): ClassRecord['sheet'] {
  const file = `${digestOf(bytes)}.csv`;
  writeWhole(sheetPath(folder, file), bytes);
  return { file, title: form.title };
}

export function filledGradebook(
  folder: MarkedFolder,
  rows: readonly Row[],
): (Omit<Filled, 'entered'> & { remarks: string[] }) | undefined {
  const gradebook = gradebookOf(folder);
  if (!gradebook) return undefined;
  const edited = editedGradebook(folder, gradebook);
  const { bytes, cells, entered } = fill(gradebook, rows, folder.teacher.cells, edited);
  return { bytes, cells, remarks: gradebookRemarks(gradebook.form, entered, rows) };
}

function editedGradebook(folder: MarkedFolder, { form }: Gradebook): Gradebook | undefined {
  const path = folder.at(GRADEBOOK);
  try {
    const edited = openGradebook(path, form.platform === 'Canvas' ? form.title : undefined);
    return folder.record.outputs[GRADEBOOK]?.includes(digestOf(edited.bytes)) ? undefined : edited;
  } catch (error) {
    // It is gone, or no sheet any more. Its copy is kept and named all the same.
    if (error instanceof UserError) return undefined;
    throw error;
  }
}
