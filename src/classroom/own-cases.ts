// `record/cases/`: the teacher's own cases, in a folder that is named by their checksum.

import { existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { ARGS, RULE, SCRIPT, TRANSCRIPT } from '../cases/format.ts';
import { attempt } from '../common/attempt.ts';
import { digestOf } from '../common/digest.ts';
import { UserError } from '../common/user-error.ts';
import { writeWhole } from '../common/whole-file.ts';
import type { MarkingPlan } from '../marking/plan.ts';
import type { MarkedFolder } from './folder.ts';

const ENDINGS = [SCRIPT, ARGS, TRANSCRIPT, RULE].map(({ ending }) => ending);

function filesIn(folder: string): { files: [string, Buffer][]; checksum: string } {
  const files = attempt(`read the cases in ${folder}`, () =>
    readdirSync(folder)
      .filter((name) => !name.startsWith('.') && ENDINGS.includes(extname(name)))
      .filter((name) => statSync(join(folder, name), { throwIfNoEntry: false })?.isFile())
      .sort()
      .map((name): [string, Buffer] => [name, readFileSync(join(folder, name))]),
  );
  const listing = files.map(([name, bytes]) => [name.normalize(), digestOf(bytes)]);
  return { files, checksum: digestOf(JSON.stringify(listing)) };
}

/** Gives the name of the copy. */
export function keepCases(folder: MarkedFolder, from: string): string {
  const { files, checksum } = filesIn(from);
  const place = folder.at('record/cases', checksum);
  if (existsSync(place) && filesIn(place).checksum === checksum) return checksum;
  rmSync(place, { recursive: true, force: true });
  for (const [name, bytes] of files) writeWhole(join(place, name), bytes);
  return checksum;
}

/** The folder's plan, with the place where its cases are read. */
export function keptPlan(folder: MarkedFolder): MarkingPlan | undefined {
  const { plan } = folder.record;
  return plan?.cases
    ? { ...plan, cases: { ...plan.cases, folder: folder.at('record/cases', plan.cases.folder) } }
    : plan;
}

export function refuseChangedCases(folder: MarkedFolder, { cases }: MarkingPlan): void {
  if (!cases || cases.folder !== keptPlan(folder)?.cases?.folder) return;
  if (!existsSync(cases.folder) || filesIn(cases.folder).checksum !== basename(cases.folder))
    throw new UserError(`${cases.folder} is damaged: give --cases again`);
}
