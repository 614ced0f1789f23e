import { availableParallelism } from 'node:os';
import { basename, resolve } from 'node:path';
import { completedCase } from '../cases/built-in.ts';
import type { Case } from '../cases/case.ts';
import { readCases } from '../cases/read-cases.ts';
import { choose } from '../common/choose.ts';
import { mapYielding } from '../common/map-yielding.ts';
import { type OptionValues, textOption, wholeNumberOption } from '../common/options.ts';
import { quoted } from '../common/text.ts';
import { UserError } from '../common/user-error.ts';
import { hasSystemCompiler } from '../execution/compiler-settings.ts';
import type { Game } from '../games/game.ts';
import { LENIENCY_NAMES } from '../judging/transcript/compare.ts';
import { DEFAULT_SECONDS, type Settings } from '../judging/transcript/settings.ts';
import type { Tools } from '../marking/grader.ts';
import { caseOpener } from './setup.ts';

const MAX_SECONDS = 86_400;
const FORMATS = ['text', 'csv', 'gradescope'] as const;

export type Format = (typeof FORMATS)[number];

export function formatOf(options: OptionValues): Format {
  return choose('--format', textOption(options, 'format') ?? 'text', FORMATS, String);
}

export function compilerOf(options: OptionValues): Tools['compiler'] {
  const isWindows = process.platform === 'win32';
  const usual = !isWindows && hasSystemCompiler(process.env) ? 'system' : 'embedded';
  const compiler = choose(
    '--compiler value',
    textOption(options, 'compiler') ?? usual,
    ['system', 'embedded'] as const,
    String,
  );
  if (isWindows && compiler === 'system')
    throw new UserError(
      "a system's compiler needs Linux or macOS: on Windows, leave --compiler out, or use WSL",
    );
  return compiler;
}

/** More runs than cores would slow each other into time-outs. */
export function jobsOf(options: OptionValues): number {
  const cores = availableParallelism();
  return Math.min(
    wholeNumberOption('--jobs', textOption(options, 'jobs') ?? `${cores}`, 1, 1_000_000),
    cores,
  );
}

export async function settingsOf(
  game: Game,
  options: OptionValues,
  isSource: boolean,
  needsCases: boolean,
): Promise<Settings> {
  const text = (name: string): string | undefined => textOption(options, name);
  const ignore = (text('ignore')?.split(',') ?? []).map((name) =>
    choose('--ignore value', name.trim(), LENIENCY_NAMES, String),
  );
  const seconds = secondsOf(options);

  const cases = needsCases ? await chosenCases(game, text('cases'), text('case')) : [];
  const showsAll = (text('case') ?? text('rule')) !== undefined;
  return { cases, ignore, seconds, dropsTerminalCodes: isSource, showsAll };
}

/** With `isPortable`, a file is named without the teacher's folders. */
export function commandWordsOf(game: Game, options: OptionValues, isPortable: boolean): string[] {
  const passedOn = ['by', 'course', 'cases', 'undecided', 'ignore', 'timeout', 'compiler'].flatMap(
    (name) => {
      const value = textOption(options, name);
      const isPath = name === 'course' || name === 'cases';
      return value ? [`--${name}`, isPath && isPortable ? basename(resolve(value)) : value] : [];
    },
  );
  return [
    'hunter',
    'grade',
    game.name,
    ...passedOn,
    ...(options['no-sandbox'] ? ['--no-sandbox'] : []),
  ];
}

export function secondsOf(options: OptionValues): number {
  const text = textOption(options, 'timeout') ?? `${DEFAULT_SECONDS}`;
  const seconds = Number(text);
  if (/^[\d.]+$/.test(text) && seconds > 0 && seconds <= MAX_SECONDS) return seconds;
  throw new UserError(
    `--timeout takes seconds, above 0 and at most ${MAX_SECONDS}, not ${quoted(text)}`,
  );
}

async function chosenCases(
  game: Game,
  folder: string | undefined,
  only: string | undefined,
): Promise<readonly Case[]> {
  const open = caseOpener(game);
  const chosen = <Named extends { name: string }>(all: readonly Named[]): readonly Named[] =>
    only ? [choose('case', only, all, ({ name }) => name)] : all;
  if (folder) return chosen(await readCases(folder, open));
  // Chosen first, since completing a case runs the solver.
  return mapYielding(chosen(await game.cases()), (draft) => completedCase(draft, open));
}
