// A line of `decisions.csv` keeps its meaning, since the folder remembers what it was made on.

import leven from 'leven';
import { folded } from '../../common/text.ts';
import type { Column } from '../../judging/judge.ts';
import { leastOf, worthOf } from '../../judging/judge.ts';
import type { Entry } from '../../marking/decision.ts';
import { ADJUST, entryOf } from '../../marking/decision.ts';
import type { Enrolled } from '../record.ts';
import { handInOf } from '../record.ts';
import type { Basis, Memo } from '../teacher.ts';
import { WrongLine } from './lines.ts';
import type { Resolved } from './resolve.ts';

const MOST_TYPOS = 4;

export interface Known extends Resolved {
  readonly basis: Basis;
}

export interface Recalled {
  readonly decisions: readonly Known[];
  /** The memos that no line has any more. */
  readonly vanished: readonly Memo[];
}

/** `columns` are today's, and `shown` those of the outputs that the teacher has seen. */
export function recalled(
  lines: readonly Resolved[],
  memos: readonly Memo[],
  columns: readonly Column[],
  shown: readonly Column[],
  marker: string | undefined,
): Recalled {
  const free = new Map<string, Memo[]>();
  for (const memo of memos)
    free.set(identityOf(memo), [...(free.get(identityOf(memo)) ?? []), memo]);
  const take = (line: Resolved, fits: (memo: Memo) => boolean): Memo | undefined => {
    const alike = free.get(identityOf({ ...line, key: line.student.key })) ?? [];
    const place = alike.findIndex(fits);
    return place < 0 ? undefined : alike.splice(place, 1)[0];
  };
  const same = lines.map((line) => take(line, ({ comment }) => comment === line.comment));
  const reworded: Memo[] = [];

  const decisions = lines.map((line, index): Known => {
    const { student, points, rule } = line;
    // With only its comment changed, it is still that decision.
    const memo = same[index] ?? take(line, () => true);
    if (memo && !isMended(memo.comment, line.comment)) reworded.push(memo);
    const column = line.kind === 'rule' ? columns.find(({ name }) => name === rule) : undefined;
    const seen = shown.find((each) => each.name === rule && allows(each, points)) ?? column;
    const earlier = memo?.basis ?? basisNow(student, seen, marker);
    const outOf = line.outOf ?? earlier.outOf ?? (column && worthOf(column));
    const basis = { ...earlier, handIn: earlier.handIn || handInOf(student), outOf };

    const hasOtherPoints = column && typeof points === 'number' && outOf !== worthOf(column);
    if (column && !hasOtherPoints && !allows(column, points))
      throw new WrongLine(
        line.line.number,
        `${rule} cannot get ${points} points: give ${leastOf(column)} to ${column.points}, or use ${ADJUST} to change the mark itself`,
      );
    return {
      ...{ ...line, basis, isOnJudged: basis.isOnJudged, marker: basis.marker, side: basis.side },
      isOutdated: basis.handIn !== handInOf(student),
      wasOutOf: hasOtherPoints ? outOf : undefined,
    };
  });
  return { decisions, vanished: [...[...free.values()].flat(), ...reworded] };
}

/** A new decision is about the hand-in that the teacher could see. */
export function basisNow(
  { shown, handIns }: Enrolled,
  column: Column | undefined,
  marker?: string,
): Basis {
  return {
    marker,
    handIn: shown?.handIn ?? handInOf({ handIns }),
    outOf: column && worthOf(column),
    isOnJudged: shown?.isJudged,
  };
}

export function memoOf(decision: Known): Memo {
  const { student, kind, basis } = decision;
  return { key: student.key, kind, ...entryOf(decision), basis };
}

/** Whether nothing of a comment is lost. */
function isMended(old: string, comment: string): boolean {
  return (
    comment.includes(old) || leven(old, comment, { maxDistance: MOST_TYPOS + 1 }) <= MOST_TYPOS
  );
}

function identityOf({ key, kind, rule, points }: Omit<Memo, 'basis' | 'comment'>): string {
  return JSON.stringify([key, kind, folded(rule), points]);
}

function allows(column: Column, points: Entry['points']): boolean {
  return typeof points !== 'number' || (points >= leastOf(column) && points <= column.points);
}
