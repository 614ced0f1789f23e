// The outputs of a folder: we replace what we wrote, and keep what was edited.

import { existsSync, lstatSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { attempt, causeOf } from '../common/attempt.ts';
import { digestOf } from '../common/digest.ts';
import { FileNames } from '../common/file-names.ts';
import { inert } from '../common/text.ts';
import { UserError } from '../common/user-error.ts';
import { readIfThere, writeWhole } from '../common/whole-file.ts';
import type { MarkedFolder } from './folder.ts';

export type Outputs = ReadonlyMap<string, string | Uint8Array>;

const STAGE = 'record/staged';

export function refuseForeign(folder: MarkedFolder, names: readonly string[]): void {
  const foreign = attempt(`write into ${folder.path}`, () =>
    names.find(
      (name) =>
        !folder.record.outputs[name] && lstatSync(folder.at(name), { throwIfNoEntry: false }),
    ),
  );
  if (foreign)
    throw new UserError(
      `${folder.at(foreign)} is there already, and is not ours to replace: move it, or give another --out`,
    );
}

/**
 * All that needs room on the disk is done first. Each output then takes the old one's place in one
 * step, so none is ever missing. It gives those that could not be replaced, each with the cause.
 */
export function replaceOutputs(folder: MarkedFolder, outputs: Outputs): Map<string, string> {
  const known = { ...folder.record.outputs };
  const [fresh, failed] = [new Map<string, string>(), new Map<string, string>()];
  try {
    for (const [name, content] of outputs) {
      const old = orNoting(failed, name, () => readIfThere(folder.at(name)));
      const [was, is] = [old && digestOf(old), digestOf(content)];
      if (was === is) known[name] = [is];
      if (was === is || failed.has(name)) continue;
      const isOurs = !was || known[name]?.includes(was);
      if (old && !isOurs) {
        const copy = keepCopy(folder, name, old);
        folder.remarks.push(`A file was edited by hand, and its copy is kept as ${inert(copy)}`);
      }
      writeWhole(folder.at(STAGE, name), content);
      known[name] = was && isOurs ? [was, is] : [is];
      fresh.set(name, is);
    }
    folder.save({ outputs: known });

    for (const [name, checksum] of fresh)
      orNoting(failed, name, () => {
        mkdirSync(dirname(folder.at(name)), { recursive: true });
        renameSync(folder.at(STAGE, name), folder.at(name));
        known[name] = [checksum];
      });
    return failed;
  } finally {
    rmSync(folder.at(STAGE), { recursive: true, force: true });
  }
}

function orNoting<Value>(
  failed: Map<string, string>,
  name: string,
  action: () => Value,
): Value | undefined {
  try {
    return action();
  } catch (error) {
    failed.set(name, causeOf(error).replace(/^cannot .*: /, ''));
    return undefined;
  }
}

export function keepCopy(folder: MarkedFolder, name: string, bytes: Buffer): string {
  const shelf = folder.at('kept', dirname(name));
  const names = new FileNames(existsSync(shelf) ? readdirSync(shelf) : []);
  const ending = extname(name);
  const path = join(shelf, names.take(basename(name, ending), ending));
  writeWhole(path, bytes);
  return path;
}
