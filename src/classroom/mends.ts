// `record/mends/`: the copies that the teacher has edited. A line of `decisions.csv` makes one count.

import { join } from 'node:path';
import { structuredPatch } from 'diff';
import * as v from 'valibot';
import { digestOf } from '../common/digest.ts';
import { UserError } from '../common/user-error.ts';
import { asJson, writeWhole } from '../common/whole-file.ts';
import { editableText, editedBytes, isCodePage } from '../submissions/editable.ts';
import type { HandedFile, HandIn, Openable } from '../submissions/submission.ts';
import { WrongLine } from './decisions/lines.ts';
import type { Resolved } from './decisions/resolve.ts';
import { namesVersion } from './decisions/resolve.ts';
import { keptHandIn } from './hand-ins.ts';
import type { Enrolled } from './record.ts';
import { handInOf } from './record.ts';
import { FILE_NAME, readStored } from './stored.ts';

const CONTENT = v.object({
  /** The checksum of the original, and the name of its program that was mended. */
  handIn: FILE_NAME,
  version: v.string(),
  /** The whole text of each file that differs. */
  files: v.record(v.string(), v.string()),
  /** The difference, for the report. */
  changes: v.array(v.string()),
});

export type Mend = v.InferOutput<typeof CONTENT> & { readonly name: string };

const MOST_EDITS = 2000;

export const mendFile = (name: string): string => `record/mends/${name}.json`;
const pathOf = (folder: string, name: string): string => join(folder, mendFile(name));

export function countingMend(
  folder: string,
  student: Enrolled,
  decisions: readonly Resolved[],
): Mend | undefined {
  const decision = decisions.find(({ kind }) => kind === 'mend');
  if (!decision) return undefined;
  const { rule: name, line } = decision;
  const remedy = `put back a copy, or take line ${line.number} out of decisions.csv and mend it again`;
  const mend = readStored(pathOf(folder, name), CONTENT, remedy);
  if (!mend) throw new WrongLine(line.number, `the folder has no ${name}: ${remedy}`);
  if (mend.handIn !== handInOf(student)) return undefined;
  const rival = decisions.find(
    ({ kind, rule, isOutdated }) =>
      kind === 'version' && !isOutdated && !namesVersion(rule, mend.version),
  );
  if (rival)
    throw new WrongLine(
      rival.line.number,
      `a mended copy of ${mend.version} counts, so take that back to choose ${rival.rule}`,
    );
  return { ...mend, name };
}

/** The files that a program is built from, as text for an editor. */
export function textsOf({ files, beside }: HandIn): Map<string, string> {
  const kept = [...files, ...(beside?.() ?? [])].filter(({ size }) => size > 0);
  return new Map(kept.map(({ name, read }) => [name, editableText(read())]));
}

export async function keepMend(
  folder: string,
  handIn: string,
  version: string,
  edited: Mend['files'],
): Promise<Mend> {
  const original = textsOf(await keptHandIn(folder, { checksum: handIn }).open());
  const files = Object.entries(edited).filter(
    ([name, text]) => original.has(name) && original.get(name) !== text,
  );
  if (files.length === 0) throw new UserError('the copy does not differ from the hand-in');
  const changes = files.flatMap(([name, text]) => changesIn(name, original.get(name) ?? '', text));
  const content = { handIn, version, files: Object.fromEntries(files), changes };
  const name = `mend-${digestOf(asJson(content)).slice(0, 10)}`;
  writeWhole(pathOf(folder, name), asJson(content));
  return { name, ...content };
}

function changesIn(name: string, before: string, after: string): string[] {
  const patch = structuredPatch('', '', before, after, '', '', {
    context: 0,
    maxEditLength: MOST_EDITS,
  });
  if (!patch) return [`${name} was written anew.`];
  return patch.hunks.flatMap(({ oldStart, lines }) => [
    `${name}, line ${oldStart}:`,
    ...lines.filter((line) => /^[+-]/.test(line)).map((line) => `${line[0]} ${line.slice(1)}`),
  ]);
}

export function mendedHandIn(folder: string, { handIn, files }: Mend): Openable {
  const original = keptHandIn(folder, { checksum: handIn });
  const mended = (file: HandedFile): HandedFile => {
    if (!Object.hasOwn(files, file.name)) return file;
    const bytes = editedBytes(files[file.name] ?? '', isCodePage(file.read()));
    return { name: file.name, size: bytes.length, read: () => bytes };
  };
  const open = async (): Promise<HandIn> => {
    const opened = await original.open();
    const beside = opened.beside?.().map(mended);
    return { ...opened, files: opened.files.map(mended), beside: beside && (() => beside) };
  };
  return { ...original, open };
}
