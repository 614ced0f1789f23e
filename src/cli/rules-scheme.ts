import { choose } from '../common/choose.ts';
import { type OptionValues, textOption } from '../common/options.ts';
import { UserError } from '../common/user-error.ts';
import type { Game } from '../games/game.ts';
import { ruleBookOf } from '../judging/rules/books.ts';
import { rulesJudge, WORDING } from '../judging/rules/judge.ts';
import { rulesReporter } from '../reports/rules/reporter.ts';
import { settingsOf } from './grade-options.ts';
import type { Scheme } from './schemes.ts';

export async function byRules(game: Game, options: OptionValues): Promise<Scheme> {
  const book = ruleBookOf(game);
  if (!book) throw new UserError(`${game.name} has no marks by rule`);
  const points = new Map(Object.entries(game.course.marks).filter(([, worth]) => worth > 0));
  const typedRule = textOption(options, 'rule');
  if (typedRule && game.course.marks[typedRule] === 0)
    throw new UserError(`the rule ${typedRule} is worth 0 points, so it is not judged`);
  const only = typedRule && choose('rule', typedRule, [...points.keys()], String);
  const undecided = choose(
    '--undecided value',
    textOption(options, 'undecided') ?? 'withhold',
    ['give', 'withhold'],
    String,
  );
  const transcripts = await settingsOf(game, options, true, points.has(WORDING));
  const settings = { book, points, givesUndecided: undecided === 'give', transcripts };
  return { judge: rulesJudge(settings), reporter: rulesReporter(settings, only), warnings: [] };
}
