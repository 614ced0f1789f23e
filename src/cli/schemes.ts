import { choose } from '../common/choose.ts';
import { type OptionValues, textOption } from '../common/options.ts';
import { UserError } from '../common/user-error.ts';
import type { Game } from '../games/game.ts';
import type { Judge } from '../judging/judge.ts';
import { warningsAbout } from '../judging/transcript/case-warnings.ts';
import { casesJudge } from '../judging/transcript/judge.ts';
import { casesReporter } from '../reports/cases/reporter.ts';
import type { Reporter } from '../reports/reporter.ts';
import { settingsOf } from './grade-options.ts';

/** A judge, and the reporter that understands its results. */
export interface Scheme<Result = unknown> {
  readonly judge: Judge<Result>;
  readonly reporter: Reporter<Result>;
  readonly warnings: readonly string[];
}

const ONLY_FOR = { cases: ['cases', 'case'], rules: ['rule', 'undecided'] };

/** Refuses options that do not go together at once, and leaves the slow part to what it gives. */
export function schemeOf(
  game: Game,
  options: OptionValues,
  isSource: boolean,
): () => Promise<Scheme> {
  const by = choose(
    '--by value',
    textOption(options, 'by') ?? 'cases',
    ['cases', 'rules'] as const,
    String,
  );
  const other = by === 'cases' ? 'rules' : 'cases';
  const misplaced = ONLY_FOR[other].find((name) => options[name] !== undefined);
  if (misplaced) throw new UserError(`--${misplaced} goes only with --by ${other}`);
  if (by === 'rules' && !isSource) {
    throw new UserError(
      '--by rules takes C sources and no COMMAND, since it must see where a program reads',
    );
  }
  return async () =>
    by === 'rules'
      ? (await import('./rules-scheme.ts')).byRules(game, options)
      : byCases(game, options, isSource);
}

async function byCases(game: Game, options: OptionValues, isSource: boolean): Promise<Scheme> {
  const settings = await settingsOf(game, options, isSource, true);
  return {
    judge: casesJudge(settings),
    reporter: casesReporter(settings),
    warnings: warningsAbout(settings.cases),
  };
}
