import type { Scoring } from '../games/kit/course.ts';
import { restrictionColumns } from '../inspection/restrictions/names.ts';
import type { Column, Judge, Rule } from '../judging/judge.ts';
import { worthOf } from '../judging/judge.ts';
import type { RunSettings } from '../judging/transcript/settings.ts';

/** What is set and marked. The judge, the course, the handout and the site all read this. */
export interface Assignment extends Scoring {
  readonly name: string;
  /** In order, with those that are worth nothing. */
  readonly rules: readonly Rule[];
  /** Gives a finding for each rule that play can decide. */
  judge(settings: RunSettings): Promise<Judge>;
  /** As Markdown. `howToCheck` is its last paragraph. */
  handoutWith(howToCheck: string): Promise<string>;
}

/** The rules, the criteria and the restrictions, whatever they are worth. */
export function allColumnsOf({ rules, criteria, restrictions }: Assignment): Column[] {
  return [
    ...rules.map(({ name, points, asks }) => ({ name, points, meaning: asks })),
    ...Object.entries(criteria).map(([name, each]) => ({ name, ...each, isByHand: true })),
    ...restrictionColumns(restrictions),
  ];
}

export function columnsOf(assignment: Assignment): Column[] {
  return allColumnsOf(assignment).filter((column) => worthOf(column) > 0);
}
