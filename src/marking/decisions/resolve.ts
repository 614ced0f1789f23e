// What each line of `decisions.csv` means for this class.
import { closestMatch } from 'leven';
import { choose } from '../../common/choose.ts';
import { folded, quoted } from '../../common/text.ts';
import { UserError } from '../../common/user-error.ts';
import { type Column, leastOf } from '../../judging/judge.ts';
import { SOURCE_NAME } from '../../submissions/source-files.ts';
import { ADJUST, type Decision, MEND_NAME } from './decision.ts';
import { type Line, WrongLine } from './lines.ts';

export interface Person {
  readonly name: string;
  readonly id?: string;
  /** The name on the gradebook's sheet. */
  readonly alias?: string;
}

export interface Resolved<Student> extends Decision {
  readonly student: Student;
  readonly line: Line;
}

export function resolved<Student extends Person>(
  lines: readonly Line[],
  find: (typed: string) => Student,
  columns: readonly Column[],
): Resolved<Student>[] {
  const earlier = new Map<Student, Resolved<Student>[]>();
  return lines.map((line) => {
    try {
      const student = find(line.student);
      const decision = { ...decisionOf(line, columns), student, line };
      const others = earlier.get(student) ?? [];
      const rival = others.find((other) => contradict(other, decision));
      if (rival)
        throw new UserError(
          `line ${rival.line.number} decides this otherwise: keep one of the two`,
        );
      earlier.set(student, [...others, decision]);
      return decision;
    } catch (error) {
      throw error instanceof UserError ? new WrongLine(line.number, error.message) : error;
    }
  });
}

function contradict(one: Decision, other: Decision): boolean {
  if (one.kind !== other.kind || one.kind === 'adjust') return false;
  if (one.kind === 'mend') return true;
  if (one.kind === 'version') return folded(one.rule) !== folded(other.rule);
  const areBothSet = one.points !== undefined && other.points !== undefined;
  return one.rule === other.rule && areBothSet && one.points !== other.points;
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

function decisionOf(line: Line, columns: readonly Column[]): Decision {
  const { comment } = line;
  const points = pointsIn(line.points);
  const named = columns.find(({ name }) => folded(name) === folded(line.rule));
  if (MEND_NAME.test(folded(line.rule))) {
    if (points && points > 0)
      throw new UserError('a mend takes a deduction, such as -5, or no points');
    return { kind: 'mend', rule: folded(line.rule), points, comment };
  }
  if (!named && (line.rule === '' || SOURCE_NAME.test(line.rule))) {
    if (points !== undefined)
      throw new UserError(`points need a rule's name, or ${ADJUST} to add them to the mark`);
    if (line.rule === '' && comment === '')
      throw new UserError('it decides nothing: give a rule with its points, or a comment');
    return { kind: line.rule ? 'version' : 'comment', rule: line.rule, comment };
  }

  const names = [...columns.map(({ name }) => name), ADJUST];
  const rule = named?.name ?? choose('rule', folded(line.rule), names, String);
  if (points === undefined && (!named || comment === ''))
    throw new UserError(`${rule} needs points, such as ${named?.points ?? -10}`);
  if (named && points !== undefined && (points < leastOf(named) || points > named.points)) {
    const advice = `give ${leastOf(named)} to ${named.points}, or use ${ADJUST} to change the mark itself`;
    throw new UserError(`${rule} cannot get ${points} points: ${advice}`);
  }
  return { kind: named ? 'rule' : 'adjust', rule, points, comment };
}

function pointsIn(typed: string): number | undefined {
  const text = typed.replace(/\s/g, '').replace(/^[−–]/, '-').replace(',', '.');
  if (text === '') return undefined;
  if (/^[+-]?(\d{1,6}(\.\d*)?|\.\d+)$/.test(text)) return Number(text) + 0;
  throw new UserError(`points take a number, such as 6.5 or -10, not ${quoted(typed)}`);
}

/** A version may be named without its folders. */
export function namesVersion(typed: string, version: string): boolean {
  return `/${folded(version)}`.endsWith(`/${folded(typed)}`);
}

/** Spells a version as the hand-in does. An outdated one may name a file that is gone. */
export function withVersionAmong<Student>(
  decision: Resolved<Student>,
  names: readonly string[],
): Resolved<Student> {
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
