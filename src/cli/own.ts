// The commands for a teacher's own assignment.

import { existsSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { join as joinWords } from 'shlex';
import { adviceOn } from '../assignments/own/advice.ts';
import { EXAMPLE } from '../assignments/own/example.ts';
import { readFolder } from '../assignments/own/read-folder.ts';
import { tryReference } from '../assignments/own/reference.ts';
import { NewFiles } from '../cases/new-files.ts';
import { type Arguments, refuseStrays } from '../common/arguments.ts';
import { attempt } from '../common/attempt.ts';
import { counted } from '../common/lines.ts';
import type { OptionValues } from '../common/options.ts';
import { textOption } from '../common/options.ts';
import { asLines, inert } from '../common/text.ts';
import { UserError } from '../common/user-error.ts';
import { secondsIn } from '../judging/transcript/settings.ts';
import type { MarkingPlan } from '../marking/plan.ts';
import { compilerOf } from './plan.ts';
import { write } from './streams.ts';
import { isOwnFolder } from './under-course.ts';
import { withGrader } from './with-grader.ts';

export async function newAssignment(args: Arguments): Promise<number> {
  const path = folderIn(args, 'new');
  const files = Object.entries(EXAMPLE).map(([name, text]) => ({ path: join(path, name), text }));
  const taken = files.find((file) => existsSync(file.path));
  if (taken)
    throw new UserError(
      `${taken.path} is there already, and is never replaced: give another folder`,
    );
  for (const file of files)
    attempt(`make ${path}`, () => mkdirSync(dirname(file.path), { recursive: true }));
  new NewFiles('write').create(files);
  const command = (...words: string[]): string => inert(`  ${joinWords(['hunter', ...words])}`);
  write(
    asLines(
      inert(
        `Wrote a small assignment into ${path}. Make assignment.yaml, handout.md, solution.c and the cases your own. Then:`,
      ),
      command('check', path),
      command('grade', asFolderName(path), '--class', 'download.zip', '--out', 'marked'),
    ),
  );
  return 0;
}

export async function check(args: Arguments): Promise<number> {
  const folder = readFolder(folderIn(args, 'check'));
  const { faults, advice } = await withGrader(
    { options: args.options, command: undefined },
    async (grader) => {
      const workshop = await grader.workshopFor({ compiler: compilerOf(args.options) });
      const { own, source, faults } = await tryReference(folder, workshop, folder.own.seconds);
      return {
        faults,
        advice: source && faults.length === 0 ? await adviceOn(own, source, workshop) : [],
      };
    },
  );
  const { rules, cases, hiddenCount } = folder.own;
  const size = `${counted(rules.length, 'rule')} and ${counted(cases.length, 'case')}, ${hiddenCount} of them hidden`;
  const verdict =
    faults.length > 0
      ? `${counted(faults.length, 'mistake')} to mend before any marking.`
      : `It is ready: ${size}.`;
  write(asLines(...[...faults, ...advice, verdict].flatMap((text) => text.split('\n')).map(inert)));
  return faults.length > 0 ? 1 : 0;
}

/** The folder's part of a plan. It refuses what would give wrong marks. */
export async function ownPlanOf(
  path: string,
  options: OptionValues,
): Promise<Pick<MarkingPlan, 'game' | 'course' | 'own'>> {
  const folder = readFolder(path);
  const seconds = secondsIn('--timeout', textOption(options, 'timeout') ?? `${folder.own.seconds}`);
  const { own, faults } = await withGrader({ options, command: undefined }, async (grader) =>
    tryReference(folder, await grader.workshopFor({ compiler: compilerOf(options) }), seconds),
  );
  const [first, ...others] = faults.map((fault) => fault.split(/\n\s*/).slice(0, 3).join(' '));
  const more =
    others.length > 0 ? ` "hunter check" lists ${counted(others.length, 'more mistake')}.` : '';
  if (first) throw new UserError(first + more);
  return { game: asFolderName(path), course: folder.course, own };
}

function asFolderName(path: string): string {
  return isOwnFolder(path) ? path : `./${path}`;
}

function folderIn(args: Arguments, command: string): string {
  const [path] = args.operands;
  if (!path) throw new UserError(`${command} needs the assignment's folder: hunter ${command} DIR`);
  refuseStrays(args, 1, `${command} takes one folder`);
  return path;
}
