// A share is a marked folder with one marker's students, and nothing of the others.

import { randomUUID } from 'node:crypto';
import { cpSync, existsSync } from 'node:fs';
import { attempt } from '../../common/attempt.ts';
import { EVERYONE } from '../../marking/decision.ts';
import { MarkedFolder } from '../folder.ts';
import type { Markbook } from '../markbook.ts';
import { markbookOf } from '../markbook.ts';
import { mendFile } from '../mends.ts';
import { publish } from '../outputs.ts';
import type { Enrolled } from '../record.ts';
import { handInOf } from '../record.ts';
import { resultsIn } from '../results.ts';

export async function writeShare(
  markbook: Markbook,
  marker: string,
  students: Enrolled[],
  path: string,
): Promise<void> {
  const { folder, results } = markbook;
  const { record, teacher } = folder;
  const share = await MarkedFolder.open(path);
  const keys = new Set([EVERYONE, ...students.map(({ key }) => key)]);
  const decisions = teacher.decisions.filter(({ key }) => keys.has(key));
  const mends = decisions.flatMap(({ kind, rule }) => (kind === 'mend' ? rule : []));
  const handIns = students.map(handInOf).filter(Boolean);

  copyParts(folder, share, [
    ...handIns.map((checksum) => `record/sources/${checksum}`),
    ...mends.map(mendFile),
    ...(record.plan?.cases ? [`record/cases/${record.plan.cases.folder}`] : []),
  ]);
  const shelf = resultsIn(path, record.marked?.settings ?? '');
  for (const name of [...handIns, ...mends]) {
    const result = results.read(name);
    if (result) shelf.write(name, result);
  }

  const id = randomUUID();
  folder.saveWork({ shares: { ...folder.teacher.shares, [id]: { edits: 0, decisions } } });
  share.teacher = { decisions, dismissed: teacher.dismissed, cells: {} };
  share.save({
    ...{
      ...record,
      students,
      share: { id, marker },
      sheet: undefined,
      earlier: undefined,
      outputs: {},
    },
    similar: record.similar?.filter(({ sides }) => sides.every(({ key }) => keys.has(key))),
  });
  await publish(markbookOf(share));
}

export function copyParts(from: MarkedFolder, to: MarkedFolder, parts: readonly string[]): void {
  for (const part of parts.filter((each) => existsSync(from.at(each))))
    attempt(`write ${to.at(part)}`, () => cpSync(from.at(part), to.at(part), { recursive: true }));
}
