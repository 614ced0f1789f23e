// A class as the pages show it. All of it is plain JSON, and all its text is safe to print.

import { inert, printable } from '../../common/text.ts';
import type { Column } from '../../judging/judge.ts';
import type { Replay } from '../../judging/rules/by-hand.ts';
import type { Marked } from '../../marking/mark.ts';
import type { Score } from '../../marking/scores.ts';
import type { Task } from '../../marking/tasks.ts';
import { describeDecisions } from '../decided.ts';
import { describeMaking, describeWhyUnmarked } from '../making.ts';
import type { Row } from '../row.ts';
import { evidenceOf } from '../rules/evidence.ts';
import { describeWhyUnbuilt } from '../rules/text.ts';

export interface ClassHead {
  readonly game: string;
  readonly columns: readonly Column[];
  readonly hasPhrasebook?: boolean;
  /** On the gradebook. */
  readonly remarks: readonly string[];
}

/** One row of the class's table. */
export interface Summary
  extends Pick<
    Row,
    | 'name'
    | 'id'
    | 'mark'
    | 'undecided'
    | 'outOf'
    | 'verdicts'
    | 'points'
    | 'notes'
    | 'isBuilt'
    | 'isPerfect'
  > {
  /** It stays the same while others join the class. */
  readonly key: string;
  readonly tasks: readonly Task[];
  /** For each column that the student's own line decides: who decided it, or nothing for the folder's owner. */
  readonly markers: Readonly<Record<string, string>>;
}

export interface ReportView {
  /** One for each column. */
  readonly rules: readonly RuleView[];
  readonly whyUnbuilt: readonly string[];
  readonly decided: readonly string[];
  readonly making: readonly string[];
  readonly earlierReport?: string;
}

export interface RuleView extends Pick<Score, 'verdict' | 'points' | 'isDecided'> {
  readonly reason?: string;
  readonly evidence?: readonly string[];
  readonly replay?: Replay;
}

export function summaryOf(key: string, { tasks, decisions }: Marked, row: Row): Summary {
  const decided = decisions.filter(
    ({ kind, points, isForEveryone }) => kind === 'rule' && points !== undefined && !isForEveryone,
  );
  const { mark, outOf, undecided, verdicts, points, notes, isBuilt, isPerfect } = row;
  return {
    ...{ key, mark, outOf, undecided, verdicts, points, notes, isBuilt, isPerfect },
    markers: Object.fromEntries(decided.map(({ rule, marker = '' }) => [rule, inert(marker)])),
    name: inert(row.name),
    id: inert(row.id),
    tasks: tasks.map((task) => ({ ...task, why: inert(task.why) })),
  };
}

export function reportViewOf(marked: Marked): ReportView {
  return {
    rules: marked.scores.map(ruleViewOf),
    whyUnbuilt:
      marked.waitsFor === 'version'
        ? describeWhyUnmarked(marked)
        : describeWhyUnbuilt(marked.version.making),
    decided: describeDecisions(marked).slice(1),
    making: describeMaking(marked),
    earlierReport: marked.version.making.earlierReport?.split('\n').map(inert).join('\n'),
  };
}

function ruleViewOf({ verdict, points, isDecided, finding }: Score): RuleView {
  const { reason, play } = finding ?? {};
  return {
    ...{ verdict, points, isDecided },
    reason: reason ? printable(reason) : undefined,
    evidence: finding && evidenceOf(finding, false),
    replay: play && { seed: play.seed, isOwnSeed: play.isOwnSeed, entries: play.entries },
  };
}
