// The outputs of a folder: we replace what we wrote, all at once, and keep what was edited.
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { attempt } from '../../common/attempt.ts';
import { digestOf } from '../../common/digest.ts';
import { FileNames } from '../../common/file-names.ts';
import { UserError } from '../../common/user-error.ts';
import { asJson, writeWhole } from '../../common/whole-file.ts';
import { type ClassRecord, RECORD } from './record.ts';

export type Outputs = ReadonlyMap<string, string | Uint8Array>;

const STAGE = 'record/staged';

export function refuseForeign(folder: string, { outputs }: ClassRecord, names: string[]): void {
  const foreign = attempt(`write into ${folder}`, () =>
    names.find(
      (name) => !outputs[name] && lstatSync(join(folder, name), { throwIfNoEntry: false }),
    ),
  );
  if (foreign)
    throw new UserError(
      `${join(folder, foreign)} is there already, and is not ours to replace: move it, or give another --out`,
    );
}

export function readIfThere(path: string): Buffer | undefined {
  return attempt(`read ${path}`, () => (existsSync(path) ? readFileSync(path) : undefined));
}

/**
 * All that needs room on the disk is done before any output is touched, and the old ones go before
 * the first new one comes. So whenever this stops, the outputs that are there are of one run.
 * It gives the record as it left it, and the copies that it kept.
 */
export function publish(
  folder: string,
  record: ClassRecord,
  outputs: Outputs,
): { record: ClassRecord; copies: string[] } {
  const at = (...names: string[]): string => join(folder, ...names);
  const accepted: Record<string, string[]> = {};
  const [changed, copies]: [string[], string[]] = [[], []];
  try {
    for (const name of new Set([...outputs.keys(), ...Object.keys(record.outputs)])) {
      const [old, content] = [readIfThere(at(name)), outputs.get(name)];
      const [was, is] = [
        old && digestOf(old),
        content === undefined ? undefined : digestOf(content),
      ];
      if (was || is) accepted[name] = [...new Set([was ?? [], is ?? []].flat())];
      if (was === is) continue;
      changed.push(name);
      if (old && !record.outputs[name]?.includes(was ?? ''))
        copies.push(keepCopy(folder, name, old));
      if (content !== undefined) writeWhole(at(STAGE, name), content);
    }
    writeWhole(at(RECORD), asJson({ ...record, outputs: accepted }));

    attempt(`write into ${folder}`, () => {
      const fresh = changed.filter((name) => outputs.has(name));
      for (const name of fresh) mkdirSync(dirname(at(name)), { recursive: true });
      for (const name of changed.toReversed()) rmSync(at(name), { force: true });
      for (const name of fresh) renameSync(at(STAGE, name), at(name));
    });
    const settled = [...outputs.keys()].map((name) => [name, accepted[name]?.slice(-1)]);
    const published = { ...record, outputs: Object.fromEntries(settled) };
    writeWhole(at(RECORD), asJson(published));
    return { record: published, copies };
  } finally {
    rmSync(at(STAGE), { recursive: true, force: true });
  }
}

function keepCopy(folder: string, name: string, bytes: Buffer): string {
  const shelf = join(folder, 'kept', dirname(name));
  const names = new FileNames(existsSync(shelf) ? readdirSync(shelf) : []);
  const [file, ending] = [name.replace(/.*\//, ''), extname(name)];
  const path = join(shelf, names.take(file.slice(0, -ending.length), ending));
  writeWhole(path, bytes);
  return path;
}

/** Gives the name under `record/sheets/`. */
export function keepSheet(folder: string, bytes: Buffer): string {
  const file = `${digestOf(bytes)}.csv`;
  writeWhole(sheetPath(folder, file), bytes);
  return file;
}

export function sheetPath(folder: string, file: string): string {
  return join(folder, 'record/sheets', file);
}
