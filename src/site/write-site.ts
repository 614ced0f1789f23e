import { lstatSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { attempt } from '../common/attempt.ts';
import { digestOf } from '../common/digest.ts';
import { UserError } from '../common/user-error.ts';
import { asJson, readIfThere, writeWhole } from '../common/whole-file.ts';
import type { SiteFiles } from './files.ts';

/** By file, the checksums that show it to be ours. */
const LIST = '.hunter-site.json';
const INSIDE = /^[\w-][\w.-]*(\/[\w-][\w.-]*)?$/;

/** Replaces and removes only files that are as we wrote them. */
export function writeSite(folder: string, files: SiteFiles): void {
  const at = (name: string): string => join(folder, name);
  const listed: Record<string, string[]> = attempt(`read ${at(LIST)}`, () =>
    JSON.parse(readIfThere(at(LIST))?.toString() ?? '{}'),
  );
  const fresh = new Map([...files].map(([name, content]) => [name, digestOf(content)]));
  const isOurs = (name: string): boolean => {
    const entry = attempt(`write into ${folder}`, () =>
      lstatSync(at(name), { throwIfNoEntry: false }),
    );
    return (
      !entry ||
      (entry.isFile() &&
        [listed[name], fresh.get(name)].flat().includes(digestOf(readIfThere(at(name)) ?? '')))
    );
  };
  const foreign = [...files.keys()].find((name) => !isOurs(name));
  if (foreign)
    throw new UserError(
      `${at(foreign)} is not as hunter wrote it, and so not ours to replace: move it, or give another --out`,
    );

  // With both checksums, a run that is cut short leaves nothing that looks foreign.
  const both = [...fresh].map(([name, checksum]) => [name, [listed[name] ?? [], checksum].flat()]);
  writeWhole(at(LIST), asJson({ ...listed, ...Object.fromEntries(both) }));
  for (const [name, content] of files) writeWhole(at(name), content);
  for (const name of Object.keys(listed))
    if (!files.has(name) && INSIDE.test(name) && isOurs(name)) rmSync(at(name), { force: true });
  writeWhole(
    at(LIST),
    asJson(Object.fromEntries([...fresh].map(([name, checksum]) => [name, [checksum]]))),
  );
}
