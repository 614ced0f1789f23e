import { lstatSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { attempt } from '../common/attempt.ts';
import { UserError } from '../common/user-error.ts';
import type { Case } from './case.ts';
import { ARGS, RULE, SCRIPT, TRANSCRIPT } from './format.ts';
import { type NewFile, NewFiles } from './new-files.ts';

/** Writes all the files or none: not if one is there already, and not if the disk fills up. */
export function writeCases(cases: readonly Case[], folder: string, more: readonly NewFile[]): void {
  const files = cases.flatMap(({ name, lines, args, expected, rule }) => [
    { path: join(folder, name + ARGS.ending), text: ARGS.text(args) },
    { path: join(folder, name + TRANSCRIPT.ending), text: TRANSCRIPT.text(expected) },
    { path: join(folder, name + RULE.ending), text: RULE.text(rule ?? name) },
    // Last, since only this file makes a case.
    { path: join(folder, name + SCRIPT.ending), text: SCRIPT.text(lines) },
  ]);

  attempt(`make the folder ${folder}`, () => mkdirSync(folder, { recursive: true }));
  const clash = files.find(({ path }) => lstatSync(path, { throwIfNoEntry: false }));
  if (clash) throw new UserError(`${clash.path} already exists: no case was written`);
  new NewFiles('write').create([...more, ...files]);
}
