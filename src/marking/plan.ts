import type { Own } from '../assignments/own/own.ts';
import type { Game } from '../games/game.ts';
import { gameNamed } from '../games/index.ts';
import type { Course } from '../games/kit/course.ts';
import type { Leniency } from '../judging/transcript/compare.ts';
import { DEFAULT_SECONDS } from '../judging/transcript/settings.ts';
import type { Scheme } from './scheme.ts';

/** The course and the options of a grading, as plain JSON. A marked folder keeps its own. */
export interface MarkingPlan {
  /** A built-in game, or the folder of `own` as it was named. */
  readonly game: string;
  readonly own?: Own;
  readonly course: Course;
  /** The course's file, as the teacher named it. */
  readonly courseName?: string;
  readonly by: Scheme['by'];
  /** The teacher's own cases: their folder as it was named, and where they are read. */
  readonly cases?: { readonly name: string; readonly folder: string };
  /** The one rule or case to judge. */
  readonly only?: string;
  readonly ignore: readonly Leniency[];
  readonly seconds: number;
  readonly undecided?: Scheme['undecided'];
  /** What builds the sources. A COMMAND has none. */
  readonly compiler?: 'system' | 'embedded';
  /** A checksum of $CC and $CFLAGS, if they were set. */
  readonly toolchain?: string;
}

export function gameOf({ game, course }: Pick<MarkingPlan, 'game' | 'course'>): Game {
  return gameNamed(game).under(course);
}

export function usualSecondsOf({ own }: Pick<MarkingPlan, 'own'>): number {
  return own?.seconds ?? DEFAULT_SECONDS;
}

export function titleOf({ game, course }: MarkingPlan): string {
  return course.title ?? game;
}

/** The options that give this plan, leaving out each default. */
export function planOptions(plan: MarkingPlan): Record<string, string | undefined> {
  const { by, cases, only, ignore, seconds, compiler } = plan;
  return {
    by: by === 'cases' && compiler && !cases ? by : undefined,
    course: plan.courseName,
    cases: cases?.name,
    undecided: plan.undecided,
    ignore: ignore.join() || undefined,
    timeout: seconds === usualSecondsOf(plan) ? undefined : `${seconds}`,
    compiler: compiler === 'embedded' ? compiler : undefined,
    [by === 'rules' ? 'rule' : 'case']: only,
  };
}

/** The words of a `hunter grade` under this plan, but for the one rule or case. */
export function commandWordsOf(plan: MarkingPlan): string[] {
  const options = Object.entries(planOptions({ ...plan, only: undefined }));
  return [
    'hunter',
    'grade',
    plan.game,
    ...options.flatMap(([name, value]) => (value ? [`--${name}`, value] : [])),
  ];
}
