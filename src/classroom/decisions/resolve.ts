// What each line of `decisions.csv` means for this class.

import { closestMatch } from 'leven';
import { choose } from '../../common/choose.ts';
import { folded, quoted } from '../../common/text.ts';
import { UserError } from '../../common/user-error.ts';
import type { Column } from '../../judging/judge.ts';
import type { Entry } from '../../marking/decision.ts';
import {
  ADJUST,
  contradict,
  type Decision,
  EVERYONE,
  isPercentage,
} from '../../marking/decision.ts';
import { SOURCE_NAME } from '../../submissions/source-files.ts';
import type { Enrolled } from '../record.ts';
import { type Line, WrongLine } from './lines.ts';

export type Person = Pick<Enrolled, 'name' | 'id' | 'alias'>;

export interface Resolved extends Decision {
  readonly student: Enrolled;
  readonly line: Line;
  /** From points such as "13 of 20". */
  readonly outOf?: number;
}

/** Stands for the student in a line for everyone. */
export const WHOLE_CLASS: Enrolled = {
  key: EVERYONE,
  name: EVERYONE,
  words: [],
  report: '',
  handIns: [],
};

export const MEND_NAME = /^mend-[\da-f]{10}$/;

/** `idle` are the names that a line may have besides the columns'. */
export function resolved(
  lines: readonly Line[],
  find: (typed: string) => Enrolled,
  columns: readonly Column[],
  idle: readonly string[],
): Resolved[] {
  return lines.map((line) => {
    try {
      const student = line.student === EVERYONE ? WHOLE_CLASS : find(line.student);
      const decision = decisionOf(line, columns, idle);
      if (student === WHOLE_CLASS && ['mend', 'version'].includes(decision.kind))
        throw new UserError(`${decision.rule} is about one student's files, so name the student`);
      return { ...decision, student, line, isForEveryone: student === WHOLE_CLASS };
    } catch (error) {
      throw error instanceof UserError ? new WrongLine(line.number, error.message) : error;
    }
  });
}

/** Only a merge may leave two lines that cannot both count. The mark then waits. */
export function refuseContradiction(decision: Resolved, earlier: readonly Resolved[]): void {
  const isDispute = ({ side }: Decision): boolean =>
    !!side && !!decision.side && side !== decision.side;
  const rival = earlier.find((other) => contradict(other, decision) && !isDispute(other));
  if (rival)
    throw new WrongLine(
      decision.line.number,
      `line ${rival.line.number} decides this otherwise: keep one of the two`,
    );
}

/** A spreadsheet drops an id's leading zeros, and may give it decimals. */
function keyOf(text: string): string {
  return folded(text).replace(/^0*(\d+?)([.,]0+)?$/, '$1');
}

export function finderAmong<Student extends Person>(
  students: readonly Student[],
): (typed: string) => Student {
  const indexBy = (textsOf: (student: Student) => string[]): Map<string, Set<Student>> => {
    const index = new Map<string, Set<Student>>();
    for (const student of students)
      for (const key of textsOf(student).filter(Boolean).map(keyOf))
        index.set(key, (index.get(key) ?? new Set<Student>()).add(student));
    return index;
  };
  const byId = indexBy(({ id = '' }) => [id]);
  const byName = indexBy(({ name, alias = '' }) => [
    name,
    alias,
    alias.split(', ').reverse().join(' '),
  ]);
  const labelOf = ({ name, id }: Student): string => (id ? `${id} (${name})` : name);

  return (typed) => {
    if (typed === '') throw new UserError('it names no student: give an id or a name');
    const key = keyOf(typed);
    const [found, ...others] = byId.get(key) ?? byName.get(key) ?? [];
    if (found && others.length === 0) return found;
    if (found) {
      const choices = [found, ...others].map(labelOf).join(' or ');
      throw new UserError(`several students are called ${quoted(typed)}: give the id, ${choices}`);
    }
    const keys = [...byId.keys(), ...byName.keys()];
    const near =
      keys.find((each) => each.split(' ').includes(key)) ?? closestMatch(key, keys) ?? '';
    const [nearest] = byId.get(near) ?? byName.get(near) ?? [];
    const advice = nearest ? ` Did you mean ${labelOf(nearest)}?` : '';
    throw new UserError(`no hand-in is from ${quoted(typed)}.${advice}`);
  };
}

function decisionOf(
  line: Line,
  columns: readonly Column[],
  idle: readonly string[],
): Omit<Resolved, 'student' | 'line'> {
  const { comment } = line;
  const [typed = '', ofWhat] = line.points.split(/\s*(?:\/|\bof\b)\s*(?=\d)/i);
  const points = pointsIn(typed);
  const names = [...columns.map(({ name }) => name), ...idle];
  const named = names.find((name) => folded(name) === folded(line.rule));
  if (named) {
    const column = columns.find(({ name }) => name === named);
    if (isPercentage(points))
      throw new UserError(`${named} takes points, and only ${ADJUST} takes a percentage`);
    if (points === undefined && comment === '')
      throw new UserError(`${named} needs points, such as ${column?.points ?? 0}, held or broken`);
    const outOf = ofWhat === undefined ? undefined : numberOf(ofWhat);
    return { kind: 'rule', rule: named, points, comment, outOf, isSetAside: !column };
  }

  const kind = kindOf(line.rule, columns);
  if (kind === 'comment' || kind === 'version') {
    if (points !== undefined)
      throw new UserError(`points need a rule's name, or ${ADJUST} to add them to the mark`);
    if (kind === 'comment' && comment === '')
      throw new UserError('it decides nothing: give a rule with its points, or a comment');
    return { kind, rule: line.rule, comment };
  }
  const isNumber = typeof points === 'number' && ofWhat === undefined;
  if (kind === 'mend' && points !== undefined && !(isNumber && points <= 0))
    throw new UserError('a mend takes a deduction, such as -5, or no points');
  if (kind !== 'mend' && !isNumber && !isPercentage(points))
    throw new UserError(`${ADJUST} needs points, such as -10 or -20%`);
  return { kind, rule: folded(line.rule), points, comment };
}

function kindOf(typed: string, columns: readonly Column[]): Decision['kind'] {
  if (typed === '') return 'comment';
  if (MEND_NAME.test(folded(typed))) return 'mend';
  if (SOURCE_NAME.test(typed)) return 'version';
  choose('rule', folded(typed), [...columns.map(({ name }) => name), ADJUST], String);
  return ADJUST;
}

function pointsIn(typed: string): Entry['points'] {
  const word = folded(typed);
  if (word === '') return undefined;
  // Turkish has the sign in front.
  if (word.includes('%')) return `${numberOf(typed.replace('%', ''))}%`;
  return word === 'held' || word === 'broken' ? word : numberOf(typed);
}

function numberOf(typed: string): number {
  const text = typed.replace(/\s/g, '').replace(/^[−–]/, '-').replace(',', '.');
  if (/^[+-]?(\d{1,6}(\.\d*)?|\.\d+)$/.test(text)) return Number(text) + 0;
  throw new UserError(
    `points take a number such as 6.5 or -10, or held or broken, not ${quoted(typed)}`,
  );
}

/** A version may be named without its folders. */
export function namesVersion(typed: string, version: string): boolean {
  return `/${folded(version)}`.endsWith(`/${folded(typed)}`);
}

/** Spells a version as the hand-in does. An outdated one may name a file that is gone. */
export function withVersionAmong(decision: Resolved, names: readonly string[]): Resolved {
  if (decision.kind !== 'version') return decision;
  const fitting = names.filter((name) => namesVersion(decision.rule, name));
  const rule = names.includes(decision.rule) ? decision.rule : fitting.length === 1 && fitting[0];
  if (rule) return { ...decision, rule };
  if (decision.isOutdated) return { ...decision, kind: 'comment', rule: '' };
  const advice = names.some(Boolean) ? `choose from ${names.join(', ')}` : 'it has no program';
  throw new WrongLine(
    decision.line.number,
    `the hand-in has no one ${quoted(decision.rule)}: ${advice}`,
  );
}
