// A course's marks by rule. The command line, the handout and the self-check all take them from here.
import { UserError } from '../common/user-error.ts';
import type { Game } from '../games/game.ts';
import type { Reader } from '../inspection/reader.ts';
import { restrictionColumns } from '../inspection/restrictions/names.ts';
import type { Column, Judge } from '../judging/judge.ts';
import { ruleBookOf } from '../judging/rules/books.ts';
import { ruleColumns, rulesJudge } from '../judging/rules/judge.ts';
import type { RuleBook } from '../judging/rules/rule-book.ts';
import type { Settings } from '../judging/transcript/settings.ts';

function rulesOf(game: Game): { book: RuleBook; points: Map<string, number> } {
  const book = ruleBookOf(game);
  if (!book) throw new UserError(`${game.name} has no marks by rule`);
  return {
    book,
    points: new Map(Object.entries(game.course.marks).filter(([, worth]) => worth > 0)),
  };
}

export function columnsOf(game: Game): Column[] {
  const criteria = Object.entries(game.course.criteria)
    .filter(([, { points }]) => points > 0)
    .map(([name, criterion]) => ({ name, ...criterion, isByHand: true }));
  return [...ruleColumns(rulesOf(game)), ...criteria, ...restrictionColumns(game.course)];
}

/** For these of its columns. The parser is asked for only if one is a restriction. */
export async function judgeFor(
  game: Game,
  columns: readonly Column[],
  transcripts: Settings,
  readyReader: () => Promise<Reader>,
): Promise<Judge> {
  const played = rulesJudge({ ...rulesOf(game), transcripts });
  const restrictions = columns.filter(({ deduction }) => deduction);
  if (restrictions.length === 0) return played;

  const [{ restrictionFindings }, reader] = await Promise.all([
    import('../inspection/restrictions/index.ts'),
    readyReader(),
  ]);
  const names = restrictions.map(({ name }) => name);
  const inspect: Judge['inspect'] = (files, units) =>
    restrictionFindings(names, reader, files, units);
  return restrictions.length === columns.length
    ? { columns, inspect, judge: async () => ({ findings: [] }) }
    : { ...played, columns: [...played.columns, ...restrictions], inspect };
}
