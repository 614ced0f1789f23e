import { clip, inert } from '../common/text.ts';
import type { Student } from '../marking/mark.ts';
import { isPerfect, type Marked } from '../marking/mark.ts';
import { isBuilt } from '../marking/result.ts';
import { isMostlyUnread } from '../marking/scores.ts';
import { alikeFailures } from './cases/alike.ts';
import { commentsOf, gistOfDecision } from './decided.ts';
import { compileErrorGist } from './making.ts';

/** A student's line in a table: all that is kept in memory while the rest of a class is marked. */
export interface Row
  extends Pick<
    Marked,
    'mark' | 'outOf' | 'undecided' | 'waitsFor' | 'versions' | 'decisions' | 'tasks'
  > {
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
  readonly isAClass: boolean;
  /** Whether the judge had its say, if only that it does not compile. */
  readonly isJudged: boolean;
  readonly isBuilt: boolean;
  readonly isPerfect: boolean;
  readonly failsAtOnce: boolean;
}

/** `notes` are for the teacher alone. */
export function rowOf(marked: Marked, notes: readonly string[] = []): Row {
  const { student, version, versions, scores, decisions, tasks } = marked;
  const { making, findings } = version;
  const { mark, outOf, undecided, waitsFor } = marked;
  return {
    ...{ mark, outOf, undecided, waitsFor, versions, decisions, tasks },
    name: student.name,
    id: student.id ?? '',
    notes: [...notesOf(marked), ...notes].map(inert),
    verdicts: scores.map(({ verdict }) => (waitsFor === 'version' ? '' : verdict)),
    points: scores.map(({ points }) => points),
    gists: making.compileError
      ? [compileErrorGist(making.compileError)]
      : alikeFailures(findings).map(([{ comparison }]) => comparison?.gist ?? []),
    comment: commentsOf(decisions),
    isAClass: making.isAClass === true,
    isBuilt: isBuilt(making),
    isJudged: !making.notMarked,
    isPerfect: isPerfect(marked),
    failsAtOnce: version.failsAtOnce === true,
  };
}

/** What the student's report says of the hand-in. */
export function handInNotes({ student, version, versions, setAside, waitsFor }: Marked): string[] {
  const { compileError, notMarked, troubles = [], usesUninitialised } = version.making;
  return [
    ...(student.notes ?? []),
    ...troubles.slice(0, 3).map(asNote),
    ...(notMarked ? [asNote(notMarked)] : []),
    ...(compileError ? ['does not compile'] : []),
    ...(versions && waitsFor === 'version'
      ? [`${versions.length} versions whose marks differ`]
      : []),
    ...(versions && waitsFor !== 'version'
      ? [`${versions[0]?.counts ? 'best' : 'one'} of ${versions.length} versions`]
      : []),
    ...setAside.map((file) => `set aside: ${file}`),
    ...(usesUninitialised ? ['depends on an uninitialised variable'] : []),
  ];
}

function notesOf(marked: Marked): string[] {
  const { decisions, scores, waitsFor } = marked;
  return [
    ...handInNotes(marked),
    ...(isMostlyUnread(scores) ? ['waits: over a third is undecided'] : []),
    ...(waitsFor === 'points' ? ["waits: a decided rule's points have changed"] : []),
    ...(waitsFor === 'dispute' ? ['waits: two decisions differ'] : []),
    ...decisions.map(
      (decision) =>
        `teacher${decision.isForEveryone ? ', for everyone' : ''}${decision.isSetAside ? ', not counted' : ''}: ${gistOfDecision(decision)}`,
    ),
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
  all: readonly Pick<Student, 'name' | 'id'>[],
): (one: Pick<Student, 'name' | 'id'>) => string {
  const counts = new Map<string, number>();
  for (const { name } of all) counts.set(name, (counts.get(name) ?? 0) + 1);
  return ({ name, id }) => ((counts.get(name) ?? 0) > 1 && id ? `${name} (${id})` : name);
}
