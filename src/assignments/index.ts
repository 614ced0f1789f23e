import { plainCases } from '../cases/built-in.ts';
import { UserError } from '../common/user-error.ts';
import type { Game } from '../games/game.ts';
import { gameNamed } from '../games/index.ts';
import type { Course } from '../games/kit/course.ts';
import { rulesJudge, WORDING, WORDING_RULE } from '../judging/rules/judge.ts';
import type { Assignment } from './assignment.ts';
import { detectorAssignment } from './detector/index.ts';
import { diamondsAssignment } from './diamonds/index.ts';
import type { GameAssignment } from './game-assignment.ts';
import { gameHandout } from './handout/index.ts';
import { mazeAssignment } from './maze/index.ts';
import { type Own, ownAssignment } from './own/own.ts';

/** A game that is not here is marked by cases alone. */
const BUILT_IN: Readonly<Record<string, (course: Course) => GameAssignment>> = {
  diamonds: diamondsAssignment,
  maze: mazeAssignment,
  detector: detectorAssignment,
};

const UNRESTRICTED = { 'no-arrays': 0, 'no-goto': 0, 'no-globals': 0 };

export function assignmentIn({
  game,
  course,
  own,
}: {
  game: string;
  course: Course;
  own?: Own;
}): Assignment {
  return own ? ownAssignment(game, own, course) : assignmentOf(gameNamed(game).under(course));
}

/** The game's assignment, under the game's course. */
export function assignmentOf(game: Game): Assignment {
  const { name, course } = game;
  const book = BUILT_IN[name]?.(course);
  const rules = (book ? [...book.rules, { ...WORDING_RULE, ...book.wording }] : []).map((rule) => ({
    ...rule,
    points: course.marks[rule.name] ?? rule.points,
  }));
  const known = (): GameAssignment => {
    if (!book) throw new UserError(`${name} has no marks by rule`);
    return book;
  };
  const isWorded = rules.some((rule) => rule.name === WORDING && rule.points > 0);
  const assignment: Assignment = {
    name,
    rules,
    criteria: course.criteria,
    restrictions: { ...UNRESTRICTED, ...book?.restrictions, ...course.restrictions },
    starter: course.starter,
    title: course.title,
    judge: async (settings) =>
      rulesJudge(known(), { ...settings, cases: isWorded ? await plainCases(game) : [] }),
    handoutWith: (howToCheck) => gameHandout(game, assignment, known().brief, howToCheck),
  };
  return assignment;
}
