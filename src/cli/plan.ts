// The options of `hunter grade`, on top of the plan that a folder has kept.

import { choose } from '../common/choose.ts';
import type { OptionValues } from '../common/options.ts';
import { textOption } from '../common/options.ts';
import { quoted } from '../common/text.ts';
import { UserError } from '../common/user-error.ts';
import { hasSystemCompiler, toolchainIn } from '../execution/compiler-settings.ts';
import { gameNamed } from '../games/index.ts';
import { LENIENCY_NAMES } from '../judging/transcript/compare.ts';
import { DEFAULT_SECONDS } from '../judging/transcript/settings.ts';
import type { MarkingPlan } from '../marking/plan.ts';
import { gameOf, planOptions } from '../marking/plan.ts';
import type { Scheme } from '../marking/scheme.ts';
import { underCourse } from './under-course.ts';

const MAX_SECONDS = 86_400;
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

  // A folder of cases may bring a course of its own.
  const plain = gameNamed(gameName ?? kept?.game);
  const keepsCourse = kept?.game === plain.name && !given.course && !forgotten.includes('course');
  const game = await underCourse(plain, given, keepsCourse ? gameOf(kept) : plain);
  const [ownCases, undecided] = [textOption(given, 'cases'), text('undecided')];
  const compiler = isSource ? compilerOf(options) : undefined;
  return {
    ...{ game: game.name, course: game.course, courseName: text('course'), by, compiler },
    cases: ownCases
      ? { name: ownCases, folder: ownCases }
      : options.cases
        ? kept?.cases
        : undefined,
    only: text('rule') ?? text('case'),
    ignore: (text('ignore')?.split(',') ?? []).map((name) =>
      choose('--ignore value', name.trim(), LENIENCY_NAMES, String),
    ),
    seconds: secondsIn(text('timeout') ?? `${DEFAULT_SECONDS}`),
    undecided: undecided
      ? choose('--undecided value', undecided, ['give', 'withhold'] as const, String)
      : undefined,
    toolchain:
      (compiler === 'system' && (toolchainIn(process.env) ?? kept?.toolchain)) || undefined,
  };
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

function secondsIn(text: string): number {
  const seconds = Number(text);
  if (/^[\d.]+$/.test(text) && seconds > 0 && seconds <= MAX_SECONDS) return seconds;
  throw new UserError(
    `--timeout takes seconds, above 0 and at most ${MAX_SECONDS}, not ${quoted(text)}`,
  );
}
