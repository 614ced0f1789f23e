// Builds and runs the reference, as confined as any source, and finds what would give wrong marks.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { quoted } from '../../common/text.ts';
import { UserError } from '../../common/user-error.ts';
import { NotMarkedHere, type Program } from '../../execution/program.ts';
import type { Source } from '../../execution/source.ts';
import type { Workshop } from '../../execution/workshop.ts';
import { isAlike } from '../../games/kit/course.ts';
import { describeCrash } from '../../judging/mishaps.ts';
import { exactFlawOf } from '../../judging/reference/exact.ts';
import type { OwnCase, Sitting } from '../../judging/reference/sitting.ts';
import { mishapOf, sittingsOf } from '../../judging/reference/sitting.ts';
import { describeEnd } from '../../judging/rules/play.ts';
import { pathSubmissions } from '../../submissions/paths.ts';
import type { Submission } from '../../submissions/submission.ts';
import { UnusableHandIn } from '../../submissions/submission.ts';
import { versionsOf } from '../../submissions/versions.ts';
import type { Own } from './own.ts';
import type { OwnFolder } from './read-folder.ts';
import { LIMITS, SETTINGS_FILE } from './read-folder.ts';

export interface Tried {
  /** With what the reference printed. */
  readonly own: Own;
  readonly faults: readonly string[];
  readonly source?: Source;
}

export async function tryReference(
  folder: OwnFolder,
  workshop: Workshop,
  seconds: number,
): Promise<Tried> {
  const { path, own } = folder;
  const place = ['solution.c', 'solution'].map((name) => join(path, name)).find(existsSync);
  const failed = (fault: string): Tried => ({
    own,
    faults: [...folder.faults, `${place ?? join(path, 'solution.c')}: ${fault}`],
  });
  if (!place)
    return failed('there is no such file. It is your own solution, which gives the right answers.');
  try {
    const [submission] = pathSubmissions([place], true, true) as [Submission];
    const [source, other] = versionsOf(await submission.open(), true).sources as [Source, Source?];
    if (other) return failed(`both ${source.name} and ${other.name} have a main.`);
    const built = await workshop.build(source);
    if ('messages' in built)
      return failed(['it does not compile:', ...built.messages].join('\n  '));
    const { cases, faults, usesUninitialised } = await built
      .watched(async ([program]) => ({
        index: 0,
        ...(await casesBy(program as Program, folder, seconds)),
      }))
      .finally(built.release);
    const unset = usesUninitialised
      ? [
          `${place}: it gives two outputs for one input, since it reads a variable that was never set.`,
        ]
      : [];
    const whole = { ...own, cases, solution: Object.fromEntries(source.files) };
    const all = [...folder.faults, ...faults, ...unset];
    return {
      own: whole,
      source,
      faults: [...all, ...(faults.length > 0 ? [] : tellsFaults(path, whole))],
    };
  } catch (error) {
    if (error instanceof UnusableHandIn || error instanceof NotMarkedHere)
      return failed(error.message);
    throw error;
  }
}

async function casesBy(
  program: Program,
  { own, files, path }: OwnFolder,
  seconds: number,
): Promise<{ cases: OwnCase[]; faults: string[] }> {
  const asExact = own.cases.map((each) => ({ ...each, isExact: true }));
  const [first, second, whole] = await Promise.all([
    sittingsOf(program, own.cases, seconds),
    sittingsOf(program, own.cases, seconds),
    own.cases.some(({ isExact }, index) => !isExact && files[index]?.out !== undefined)
      ? sittingsOf(program, asExact, seconds)
      : undefined,
  ]);
  const faults = files.flatMap(({ stem, out }, index) => {
    const sitting = first[index] as Sitting;
    const mishap = mishapOf(sitting);
    if (mishap)
      return `${stem}.in: the reference ${describeEnd(mishap)}${mishap === 'crash' ? `: ${describeCrash(sitting.signal)}` : ''}.`;
    if (!isAlike(sitting.said, second[index]?.said))
      return `${stem}.in: the reference gives two outputs for this input.`;
    const compared = {
      ...(whole?.[index] ?? sitting),
      testCase: { ...sitting.testCase, due: [out ?? ''] },
    };
    const flaw = out === undefined ? undefined : exactFlawOf(compared, own.ignore);
    return flaw
      ? [
          `${stem}.out: the reference prints something else. ${flaw.reason}`,
          ...(flaw.details ?? []),
        ].join('\n  ')
      : [];
  });
  const cases = first.map(({ testCase, said }, index) => {
    const out = files[index]?.out;
    return { ...testCase, due: testCase.isExact && out !== undefined ? [out] : said };
  });
  if (JSON.stringify(cases).length > LIMITS.allMib * 2 ** 20)
    throw new UserError(
      `the cases of ${path} and their outputs are over the limit of ${LIMITS.allMib} MiB`,
    );
  return { cases, faults };
}

function tellsFaults(path: string, { rules, cases }: Own): string[] {
  return rules.flatMap(({ name, tells }) => {
    const printed = cases.flatMap(({ rule, due }) => (rule === name ? due : []));
    return (printed.length > 0 ? tells : [])
      .filter((piece) => !printed.some((turn) => turn.includes(piece)))
      .map(
        (piece) =>
          `${join(path, SETTINGS_FILE)}: the reference never prints ${quoted(piece)} in a case of ${name}.`,
      );
  });
}
