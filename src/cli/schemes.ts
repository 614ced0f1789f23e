import { choose } from '../common/choose.ts';
import { type OptionValues, textOption } from '../common/options.ts';
import { UserError } from '../common/user-error.ts';
import type { Game } from '../games/game.ts';
import type { Judge } from '../judging/judge.ts';
import { warningsAbout } from '../judging/transcript/case-warnings.ts';
import { casesJudge } from '../judging/transcript/judge.ts';
import type { Settings } from '../judging/transcript/settings.ts';
import type { Scheme } from '../marking/scheme.ts';
import { commandWordsOf, settingsOf } from './grade-options.ts';

/** A judge, and how its results count. */
export interface Marking {
  readonly judge: Judge;
  readonly scheme: Scheme;
  readonly settings: Settings;
  readonly warnings: readonly string[];
}

const ONLY_FOR = { cases: ['cases', 'case'], rules: ['rule', 'undecided'] };

export function wayOf(options: OptionValues, isSource: boolean): Scheme['by'] {
  const namesCases = ONLY_FOR.cases.some((name) => options[name] !== undefined);
  const by = choose(
    '--by value',
    textOption(options, 'by') ?? (isSource && !namesCases ? 'rules' : 'cases'),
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
  return by;
}

export async function markingOf(
  game: Game,
  options: OptionValues,
  isSource: boolean,
): Promise<Marking> {
  const by = wayOf(options, isSource);
  const commandWords = commandWordsOf(game, options, false);
  if (by === 'rules') return byRules(game, options, commandWords);
  const settings = await settingsOf(game, options, isSource, true);
  const judge = casesJudge(settings);
  const scheme = { by, columns: judge.columns, showsAll: settings.showsAll, commandWords };
  return { judge, scheme, settings, warnings: warningsAbout(settings.cases) };
}

async function byRules(
  game: Game,
  options: OptionValues,
  commandWords: string[],
): Promise<Marking> {
  const { columnsOf, judgeFor } = await import('../marking/by-rules.ts');
  const all = columnsOf(game);
  const [typedRule, typedFate] = [textOption(options, 'rule'), textOption(options, 'undecided')];
  if (typedRule && { ...game.course.marks, ...game.course.restrictions }[typedRule] === 0)
    throw new UserError(`the rule ${typedRule} is worth 0 points, so it is not judged`);
  const judged = all.filter(({ isByHand }) => !isByHand);
  const columns = typedRule ? [choose('rule', typedRule, judged, ({ name }) => name)] : all;
  const undecided = typedFate
    ? choose('--undecided value', typedFate, ['give', 'withhold'] as const, String)
    : undefined;

  const settings = await settingsOf(game, options, true, !!game.course.marks.wording);
  const judge = await judgeFor(
    game,
    columns,
    settings,
    async () => (await import('../marking/inspecting.ts')).reader,
  );
  const scheme = {
    by: 'rules',
    columns,
    undecided,
    showsAll: settings.showsAll,
    commandWords,
  } as const;
  return { judge, scheme, settings, warnings: [] };
}
