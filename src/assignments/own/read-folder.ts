// A teacher's assignment folder, which docs/assignments.md describes.

import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, extname, join, resolve } from 'node:path';
import { ARGS, SCRIPT, TRANSCRIPT } from '../../cases/format.ts';
import { attempt } from '../../common/attempt.ts';
import { readText } from '../../common/text-file.ts';
import { UserError } from '../../common/user-error.ts';
import type { Course } from '../../games/kit/course.ts';
import type { OwnCase, OwnRule } from '../../judging/reference/sitting.ts';
import { handoutAt } from '../course/shared-keys.ts';
import type { Own } from './own.ts';
import { readSettings } from './read-settings.ts';

export const SETTINGS_FILE = 'assignment.yaml';
export const LIMITS = { cases: 500, fileMib: 0.25, allMib: 16 };

/** As it is read, before the reference has run. */
export interface OwnFolder {
  readonly path: string;
  readonly course: Course;
  readonly own: Own;
  /** By case: its file without the ending, and its `NAME.out`. */
  readonly files: readonly { readonly stem: string; readonly out?: string }[];
  /** Each would give wrong marks. */
  readonly faults: readonly string[];
}

export function readFolder(path: string): OwnFolder {
  if (!existsSync(join(path, SETTINGS_FILE)))
    throw new UserError(
      `${path} is no assignment, since it has no ${SETTINGS_FILE}: start one with "hunter new DIR"`,
    );
  const { course, ...settings } = readSettings(join(path, SETTINGS_FILE));
  const faults: string[] = [];
  const found = ['cases', 'hidden'].flatMap((part) =>
    inputsUnder(join(path, part), settings.rules, faults).map((each) => ({
      ...each,
      isHidden: part === 'hidden',
    })),
  );
  if (found.length > LIMITS.cases)
    throw new UserError(
      `${path} has ${found.length} cases, which is over the limit of ${LIMITS.cases}`,
    );
  for (const { name } of settings.rules.filter((each) => !found.some(({ rule }) => rule === each)))
    faults.push(`${join(path, 'cases', name)}: the rule ${name} has no case. Put a NAME.in there.`);

  const read = <Value>(file: string, valueIn: (text: string) => Value): Value | undefined =>
    existsSync(file)
      ? attempt(`read ${file}`, () => valueIn(readText(file, LIMITS.fileMib)))
      : undefined;
  const cases = found.map(
    ({ rule, stem, isHidden }): OwnCase => ({
      ...{
        rule: rule.name,
        name: basename(stem),
        isHidden,
        isExact: rule.tells.length === 0,
        due: [],
      },
      input: read(stem + SCRIPT.ending, String) ?? '',
      args: read(stem + ARGS.ending, ARGS.value) ?? [],
    }),
  );
  const handoutFile = join(path, 'handout.md');
  return {
    ...{ path, faults },
    course: {
      ...course,
      handout: course.handout ?? (existsSync(handoutFile) ? handoutAt(handoutFile) : undefined),
      title: course.title ?? basename(resolve(path)),
    },
    own: {
      ...settings,
      cases,
      hiddenCount: cases.filter(({ isHidden }) => isHidden).length,
      solution: {},
    },
    files: found.map(({ stem }) => ({ stem, out: read(stem + TRANSCRIPT.ending, String) })),
  };
}

function inputsUnder(
  folder: string,
  rules: readonly OwnRule[],
  faults: string[],
): { rule: OwnRule; stem: string }[] {
  return namesIn(folder).flatMap((name) => {
    const place = join(folder, name);
    const rule = rules.find((each) => each.name === name.normalize().toLowerCase());
    const isFolder = statSync(place, { throwIfNoEntry: false })?.isDirectory();
    const files = isFolder ? namesIn(place).map((file) => join(place, file)) : [place];
    return files.flatMap((file) => {
      const fault = faultOf(file, isFolder ? rule : undefined);
      if (fault) faults.push(`${file}: ${fault}`);
      return rule && !fault && extname(file) === SCRIPT.ending
        ? { rule, stem: file.slice(0, -SCRIPT.ending.length) }
        : [];
    });
  });
}

/** A case that is passed over in silence would make the marks too kind. */
function faultOf(file: string, rule: OwnRule | undefined): string | undefined {
  const stats = statSync(file, { throwIfNoEntry: false });
  const [ending] = /\.(in|out|args)(\.txt)?$/i.exec(file) ?? [];
  if (!stats) return 'it is a link to nothing.';
  if (stats.isDirectory()) return "cases lie directly in their rule's folder, so move them up.";
  if (!ending) return undefined;
  if (!rule)
    return `this case has no rule. Put it into a folder that is named as a rule in ${SETTINGS_FILE}.`;
  if (!/^\.(in|out|args)$/.test(ending))
    return `its name must end in ${ending.toLowerCase().replace('.txt', '')}.`;
  const input = file.slice(0, -ending.length) + SCRIPT.ending;
  return existsSync(input)
    ? undefined
    : `there is no ${basename(input)} beside it. It may be empty.`;
}

function namesIn(folder: string): string[] {
  const names = existsSync(folder) ? attempt(`read ${folder}`, () => readdirSync(folder)) : [];
  return names.filter((name) => !name.startsWith('.')).sort();
}
