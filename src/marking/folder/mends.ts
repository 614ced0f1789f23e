// `record/mends/`: the copies that the teacher has edited. A line of `decisions.csv` makes one count.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { structuredPatch } from 'diff';
import { attempt } from '../../common/attempt.ts';
import { digestOf } from '../../common/digest.ts';
import { UserError } from '../../common/user-error.ts';
import { asJson, writeWhole } from '../../common/whole-file.ts';
import { editableText, editedBytes, isCodePage } from '../../submissions/editable.ts';
import type { HandedFile, HandIn, Openable } from '../../submissions/submission.ts';
import { keptHandIn } from './hand-ins.ts';

export interface Mend {
  readonly name: string;
  /** The checksum of the original, and the name of its program that was mended. */
  readonly handIn: string;
  readonly version: string;
  /** The whole text of each file that differs. */
  readonly files: Readonly<Record<string, string>>;
  /** The difference, for the report. */
  readonly changes: readonly string[];
}

const MOST_EDITS = 2000;

const pathOf = (folder: string, name: string): string =>
  join(folder, 'record/mends', `${name}.json`);

export function readMend(folder: string, name: string): Mend | undefined {
  const path = pathOf(folder, name);
  if (!existsSync(path)) return undefined;
  return attempt(`read ${path}`, () => ({ ...JSON.parse(readFileSync(path, 'utf8')), name }));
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
