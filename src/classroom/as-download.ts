import { statSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { UserError } from '../common/user-error.ts';
import { readIfThere } from '../common/whole-file.ts';
import type { Download } from '../submissions/download.ts';
import { keptHandIn } from './hand-ins.ts';
import { RECORD } from './record.ts';
import { FILE_NAME, parsedAs } from './stored.ts';

/** What every version with sources has. */
const STUDENTS = v.object({
  students: v.array(
    v.object({
      name: v.string(),
      id: v.optional(v.string()),
      handIns: v.array(v.object({ checksum: FILE_NAME })),
    }),
  ),
});

/** The hand-ins of a marked folder, which is only read. It gives nothing for any other path. */
export function markedAsDownload(path: string): Download | undefined {
  const bytes =
    statSync(path, { throwIfNoEntry: false })?.isDirectory() && readIfThere(join(path, RECORD));
  if (!bytes) return undefined;
  const record = parsedAs(STUDENTS, bytes);
  if (!record)
    throw new UserError(`${join(path, RECORD)} is damaged: give that year's download instead`);
  const submissions = record.students.flatMap(({ name, id, handIns }) =>
    handIns.slice(-1).map((kept) => ({ name, id, words: [], ...keptHandIn(path, kept) })),
  );
  return { platform: undefined, submissions, strays: [] };
}
