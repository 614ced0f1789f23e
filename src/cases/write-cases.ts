import { lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { argsFileText } from '../common/options.ts';
import { asLines } from '../common/text.ts';
import { attempt, UserError } from '../common/user-error.ts';
import { type Case, scriptOf } from './case.ts';

/** Writes nothing if any of the files is already there. */
export function writeCases(cases: readonly Case[], folder: string): void {
  const files = cases.flatMap((each) =>
    Object.entries({
      in: scriptOf(each),
      args: argsFileText(each.args),
      out: each.expected,
      rule: asLines(each.rule ?? each.name),
    }).map(([extension, text]) => ({ path: join(folder, `${each.name}.${extension}`), text })),
  );

  attempt(`make the folder ${folder}`, () => mkdirSync(folder, { recursive: true }));
  const clash = files.find(({ path }) => lstatSync(path, { throwIfNoEntry: false }));
  if (clash) throw new UserError(`${clash.path} already exists: no case was written`);
  for (const { path, text } of files) {
    attempt(`write ${path}`, () => writeFileSync(path, text, { flag: 'wx' }));
  }
}
