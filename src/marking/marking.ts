// From a plan to its judge. The command line, the review and the self-check all come through here.

import { allColumnsOf, columnsOf } from '../assignments/assignment.ts';
import { plainCases } from '../cases/built-in.ts';
import type { Case } from '../cases/case.ts';
import { choose } from '../common/choose.ts';
import { UserError } from '../common/user-error.ts';
import type { Game } from '../games/game.ts';
import type { Reader } from '../inspection/reader.ts';
import type { Judge } from '../judging/judge.ts';
import { worthOf } from '../judging/judge.ts';
import { warningsAbout } from '../judging/transcript/case-warnings.ts';
import { casesJudge } from '../judging/transcript/judge.ts';
import type { RunSettings } from '../judging/transcript/settings.ts';
import type { MarkingPlan } from './plan.ts';
import { commandWordsOf, gameOf } from './plan.ts';
import type { Scheme } from './scheme.ts';

/** A judge, and how its results count. */
export interface Marking {
  readonly judge: Judge;
  readonly scheme: Scheme;
  /** About the teacher's own cases. */
  readonly warnings: readonly string[];
}

/** What a browser and Node get in different ways. Each is asked for only if the plan needs it. */
export interface Means {
  readCases(folder: string, game: Game): Promise<readonly Case[]>;
  readyReader(): Promise<Reader>;
}

export async function markingOf(plan: MarkingPlan, means: Means): Promise<Marking> {
  const { by, only, ignore, seconds, undecided } = plan;
  const showsAll = only !== undefined;
  const settings = { ignore, seconds, showsAll, dropsTerminalCodes: plan.compiler !== undefined };
  const commandWords = commandWordsOf(plan);
  const { judge, warnings, ...columns } = await (by === 'rules' ? byRules : byCases)(
    plan,
    settings,
    means,
  );
  return { judge, warnings, scheme: { by, ...columns, undecided, showsAll, commandWords } };
}

type Way = Omit<Marking, 'scheme'> & Pick<Scheme, 'columns' | 'idle'>;

async function byCases(plan: MarkingPlan, settings: RunSettings, means: Means): Promise<Way> {
  const { only, cases: own } = plan;
  const game = gameOf(plan);
  const chosen = <Named extends { name: string }>(all: readonly Named[]): readonly Named[] =>
    only ? [choose('case', only, all, ({ name }) => name)] : all;
  // Chosen first, since completing a case runs the solver.
  const cases = own
    ? chosen(await means.readCases(own.folder, game))
    : await plainCases(game, chosen);
  return {
    judge: casesJudge({ ...settings, cases }),
    columns: cases.map(({ name }) => ({ name, points: 1 })),
    warnings: warningsAbout(cases),
  };
}

async function byRules(plan: MarkingPlan, settings: RunSettings, means: Means): Promise<Way> {
  const { only } = plan;
  // Imported only here, since marks by cases need none of the rules.
  const assignment = (await import('../assignments/index.ts')).assignmentIn(plan);
  const [all, earning] = [allColumnsOf(assignment), columnsOf(assignment)];
  if (all.some((column) => column.name === only && worthOf(column) === 0))
    throw new UserError(`the rule ${only} is worth 0 points, so it is not judged`);
  const judged = earning.filter(({ isByHand }) => !isByHand);
  const columns = only ? [choose('rule', only, judged, ({ name }) => name)] : earning;
  const idle = all.flatMap(({ name }) => (columns.some((each) => each.name === name) ? [] : name));

  const restrictions = columns.flatMap(({ name, deduction }) => (deduction ? name : []));
  const played = restrictions.length < columns.length ? await assignment.judge(settings) : {};
  if (restrictions.length === 0) return { judge: played, columns, idle, warnings: [] };
  const [{ restrictionFindings }, reader] = await Promise.all([
    import('../inspection/restrictions/index.ts'),
    means.readyReader(),
  ]);
  const inspect: Judge['inspect'] = (files, units) =>
    restrictionFindings(restrictions, reader, files, units);
  return { judge: { ...played, inspect }, columns, idle, warnings: [] };
}
