// What every handout has.

import type { Scoring } from '../../games/kit/course.ts';
import type { Column } from '../../judging/judge.ts';
import { totalOf } from '../../judging/judge.ts';
import type { Assignment } from '../assignment.ts';
import { columnsOf } from '../assignment.ts';
import { code, escaped, table } from './markdown.ts';

const RESTRICTION_DETAILS: Readonly<Record<string, string>> = {
  'no-arrays':
    'A `char` buffer is an array, and so is memory from `malloc` that is used as one. Plain structs, pointers to one value and string literals are fine.',
  'no-globals': 'Constants are fine.',
};

/** The title, unless the teacher's text starts with its own, and then that text. */
export function opening({ title, handout = '' }: Scoring, usualTitle: string): string[] {
  const heading = /^# .*/.exec(handout)?.[0];
  const body = handout.slice(heading?.length).trim();
  return [
    title || !heading ? `# ${escaped(title ?? usualTitle)}` : heading,
    ...(body ? [body] : []),
  ];
}

export function pointsSections(assignment: Assignment, howItIsMarked: string): string[] {
  const detailsOf = ({ name, isByHand }: Column): string | undefined =>
    isByHand
      ? 'Your teacher marks this by hand.'
      : (assignment.rules.find((rule) => rule.name === name)?.details ?? RESTRICTION_DETAILS[name]);
  const tableOf = (columns: readonly Column[]): string =>
    table(
      ['Rule', 'Points', 'What is asked'],
      columns.map((column) => [
        code(column.name),
        column.deduction ? `-${column.deduction}` : column.points,
        [column.meaning && sentenceOf(column.meaning), detailsOf(column)].filter(Boolean).join(' '),
      ]),
    );
  const earning = columnsOf(assignment).filter(({ deduction }) => !deduction);
  const restrictions = columnsOf(assignment).filter(({ deduction }) => deduction);
  return [
    '## What earns points',
    `There are ${totalOf(earning, ({ points }) => points)} points. ${howItIsMarked}`,
    tableOf(earning),
    '## Restrictions',
    'Write your own code, and let nobody copy it. Hand-ins are compared with each other.',
    ...(restrictions.length > 0
      ? ['Each of these takes points if it is broken, down to a mark of 0.', tableOf(restrictions)]
      : []),
  ];
}

function sentenceOf(meaning: string): string {
  // A key's or a symbol's letter keeps its case.
  const text = /^w,/.test(meaning)
    ? `The keys ${meaning}`
    : meaning.replace(/^\p{Ll}(?! (starts|stays|cannot))/u, (letter) => letter.toUpperCase());
  return `${escaped(text.replace(/\.$/, ''))}.`;
}
