// The options of `hunter grade`, on top of the plan that a folder has kept.

import { choose } from '../common/choose.ts';
import type { OptionValues } from '../common/options.ts';
import { textOption } from '../common/options.ts';
import { UserError } from '../common/user-error.ts';
import { hasSystemCompiler, toolchainIn } from '../execution/compiler-settings.ts';
import { gameNamed } from '../games/index.ts';
import { LENIENCY_NAMES } from '../judging/transcript/compare.ts';
import { secondsIn } from '../judging/transcript/settings.ts';
import type { MarkingPlan } from '../marking/plan.ts';
import { gameOf, planOptions, usualSecondsOf } from '../marking/plan.ts';
import type { Scheme } from '../marking/scheme.ts';
import { isOwnFolder, underCourse } from './under-course.ts';

const ONLY_FOR = { cases: ['cases', 'case'], rules: ['rule', 'undecided'] };
const FORGETTABLE = [
  'course',
  'cases',
  'case',
  'rule',
  'undecided',
  'ignore',
  'timeout',
  'compiler',
];

export function forgottenIn(options: OptionValues): string[] {
  return (textOption(options, 'forget')?.split(',') ?? []).map((name) =>
    choose('--forget value', name.trim().replace(/^--/, ''), FORGETTABLE, String),
  );
}

export async function planOf(
  gameName: string | undefined,
  given: OptionValues,
  isSource: boolean,
  kept?: MarkingPlan,
): Promise<MarkingPlan> {
  const forgotten = forgottenIn(given);
  const by = wayOf(given, isSource, kept);
  const dropped = [...forgotten, ...ONLY_FOR[by === 'cases' ? 'rules' : 'cases']];
  const standing = Object.entries(kept ? { ...planOptions(kept), compiler: kept.compiler } : {});
  const options = {
    ...Object.fromEntries(standing.filter(([name]) => !dropped.includes(name))),
    ...given,
  };
  const text = (name: string): string | undefined => textOption(options, name);

  const subject = await subjectOf(
    gameName,
    { ...options, course: given.course, cases: given.cases },
    by,
    forgotten,
    kept,
  );
  const [ownCases, undecided] = [textOption(given, 'cases'), text('undecided')];
  const compiler = isSource ? compilerOf(options) : undefined;
  return {
    ...{ ...subject, courseName: text('course'), by, compiler },
    cases: ownCases
      ? { name: ownCases, folder: ownCases }
      : options.cases
        ? kept?.cases
        : undefined,
    only: text('rule') ?? text('case'),
    ignore: (text('ignore')?.split(',') ?? []).map((name) =>
      choose('--ignore value', name.trim(), LENIENCY_NAMES, String),
    ),
    seconds: secondsIn('--timeout', text('timeout') ?? `${usualSecondsOf(subject)}`),
    undecided: undecided
      ? choose('--undecided value', undecided, ['give', 'withhold'] as const, String)
      : undefined,
    toolchain:
      (compiler === 'system' && (toolchainIn(process.env) ?? kept?.toolchain)) || undefined,
  };
}

async function subjectOf(
  typed: string | undefined,
  options: OptionValues,
  by: Scheme['by'],
  forgotten: readonly string[],
  kept: MarkingPlan | undefined,
): Promise<Pick<MarkingPlan, 'game' | 'course' | 'own'>> {
  if (isOwnFolder(typed) || (!typed && kept?.own)) {
    if (by === 'cases' || options.course)
      throw new UserError(
        "an assignment's folder has its own cases and points, and marks C sources by rule: it takes no --course, --cases, --case, --by cases or COMMAND",
      );
    // Imported only here, since it loads YAML.
    if (typed) return (await import('./own.ts')).ownPlanOf(typed, options);
    const { game, course, own } = kept as MarkingPlan;
    return { game, course, own };
  }
  // A folder of cases may bring a course of its own.
  const plain = gameNamed(typed ?? kept?.game);
  const keepsCourse = kept?.game === plain.name && !options.course && !forgotten.includes('course');
  const { name, course } = await underCourse(plain, options, keepsCourse ? gameOf(kept) : plain);
  return { game: name, course };
}

function wayOf(
  options: OptionValues,
  isSource: boolean,
  kept: MarkingPlan | undefined,
): Scheme['by'] {
  const namesCases = ONLY_FOR.cases.some((name) => options[name] !== undefined);
  const usual = namesCases || !isSource ? 'cases' : (kept?.by ?? 'rules');
  const by = choose(
    '--by value',
    textOption(options, 'by') ?? usual,
    ['cases', 'rules'] as const,
    String,
  );
  const other = by === 'cases' ? 'rules' : 'cases';
  const misplaced = ONLY_FOR[other].find((name) => options[name] !== undefined);
  if (misplaced) throw new UserError(`--${misplaced} goes only with --by ${other}`);
  if (by === 'rules' && !isSource)
    throw new UserError(
      '--by rules takes C sources and no COMMAND, since it must see where a program reads',
    );
  return by;
}

export function compilerOf(options: OptionValues): NonNullable<MarkingPlan['compiler']> {
  const isWindows = process.platform === 'win32';
  const usual = !isWindows && hasSystemCompiler(process.env) ? 'system' : 'embedded';
  const typed = textOption(options, 'compiler') ?? usual;
  return choose('--compiler value', typed, ['system', 'embedded'] as const, String);
}
