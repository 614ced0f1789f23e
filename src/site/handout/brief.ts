import type { Course } from '../../games/kit/course.ts';

/** What a handout says of one game, in Markdown. Each rule's own meaning comes from the judge. */
export interface Brief {
  readonly title: string;
  readonly story: readonly string[];
  /** By rule: what a student must know beyond its meaning. A rule that is worth nothing is not asked for. */
  readonly details: Readonly<Record<string, string>>;
  readonly choices: readonly string[];
  /** The student's own, unless `wording` is worth points. */
  readonly looks: string;
}

export type BriefFor = (course: Course) => Brief;
