import { clip, inert } from '../common/text.ts';
import type { Decision } from '../marking/decisions/decision.ts';
import { hasNoMark, isPerfect, type Marked } from '../marking/mark.ts';
import { isBuilt } from '../marking/result.ts';
import { alikeFailures } from './cases/alike.ts';
import { commentsOf, gistOfDecision } from './decided.ts';
import { compileErrorGist } from './making.ts';

/** A student's line in a table: all that is kept in memory while the rest of a class is marked. */
export interface Row
  extends Pick<Marked, 'mark' | 'outOf' | 'undecided' | 'waitsFor' | 'versions'> {
  readonly name: string;
  readonly id: string;
  readonly notes: readonly string[];
  /** One for each column. */
  readonly verdicts: readonly string[];
  readonly points: readonly number[];
  /** Each distinct failure in a few lines, the most basic first. Digits aside, equal ones are alike. */
  readonly gists: readonly (readonly string[])[];
  /** The teacher's words to the student. */
  readonly comment: string;
  /** The decisions that were made on an earlier hand-in. */
  readonly outdated: readonly Decision[];
  readonly isDecided: boolean;
  readonly isAClass: boolean;
  readonly isBuilt: boolean;
  readonly hasNoMark: boolean;
  readonly isCarried: boolean;
  readonly isPerfect: boolean;
  readonly failsAtOnce: boolean;
}

export function rowOf(marked: Marked): Row {
  const { student, version, versions, scores, decisions, carried } = marked;
  const { making, findings } = version;
  const { mark, outOf, undecided, waitsFor } = marked;
  // A carried row may be from other columns than today's.
  const isKnown = (name: string): boolean =>
    !carried || findings.some((each) => each.name === name);
  return {
    ...{ mark, outOf, undecided, waitsFor, versions },
    name: student.name,
    id: student.id ?? '',
    notes: notesOf(marked).map(inert),
    verdicts: scores.map(({ column, verdict, isDecided }) =>
      isDecided || isKnown(column.name) ? verdict : '',
    ),
    points: scores.map(({ points }) => points),
    gists: making.compileError
      ? [compileErrorGist(making.compileError)]
      : alikeFailures(findings).map(([{ comparison }]) => comparison?.gist ?? []),
    comment: commentsOf(decisions),
    outdated: decisions.filter(({ isOutdated }) => isOutdated),
    isDecided: decisions.length > 0,
    isAClass: making.isAClass === true,
    isBuilt: isBuilt(making),
    hasNoMark: hasNoMark(marked),
    isCarried: carried !== undefined,
    isPerfect: isPerfect(marked),
    failsAtOnce: version.failsAtOnce === true,
  };
}

/** What the student's report says of the hand-in. */
export function handInNotes({ student, version, versions }: Marked): string[] {
  const { compileError, notMarked, troubles = [], usesUninitialised } = version.making;
  return [
    ...(student.notes ?? []),
    ...troubles.slice(0, 3).map(asNote),
    ...(notMarked ? [asNote(notMarked)] : []),
    ...(compileError ? ['does not compile'] : []),
    ...(versions ? [`${versions[0]?.counts ? 'best' : 'one'} of ${versions.length} versions`] : []),
    ...(usesUninitialised ? ['depends on an uninitialised variable'] : []),
  ];
}

function notesOf(marked: Marked): string[] {
  const { decisions } = marked;
  return [
    ...handInNotes(marked),
    ...decisions.map((decision) => `teacher: ${gistOfDecision(decision)}`),
    ...(decisions.some(({ isOutdated }) => isOutdated) ? ['decided on an earlier hand-in'] : []),
  ];
}

function asNote(sentence: string): string {
  return clip(
    sentence.replace(/^(Its?|The) /, (word) => word.toLowerCase()).replace(/\.$/, ''),
    200,
  );
}

/** Names for a list, with the id where two students share one. */
export function labeller(
  all: readonly Pick<Row, 'name' | 'id'>[],
): (one: Pick<Row, 'name' | 'id'>) => string {
  const counts = new Map<string, number>();
  for (const { name } of all) counts.set(name, (counts.get(name) ?? 0) + 1);
  return ({ name, id }) => ((counts.get(name) ?? 0) > 1 && id ? `${name} (${id})` : name);
}
