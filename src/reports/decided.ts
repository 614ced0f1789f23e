// The teacher's decisions in words.

import { counted, indented, messageLine } from '../common/lines.ts';
import { inert } from '../common/text.ts';
import type { Decision, Entry } from '../marking/decision.ts';
import type { Marked } from '../marking/mark.ts';
import type { Score } from '../marking/scores.ts';

export const signed = (points: Entry['points'] = 0): string => `+${points}`.replace('+-', '-');

export function describeDecisions({ decisions, scores, changes = [] }: Marked): string[] {
  const lines = decisions.flatMap(({ kind, rule, points, comment, isSetAside }) => {
    if (isSetAside)
      return kind === 'mend' ? 'A mended copy of an earlier hand-in is not counted.' : [];
    const score = scores.find(({ column }) => column.name === rule);
    const what = {
      rule: score && points !== undefined ? describeScore(score) : `On ${rule}:`,
      adjust: `The mark is adjusted by ${signed(points)}.`,
      version: `${rule} is the program that counts.`,
      mend: `A mended copy was judged${points ? `, for ${counted(-Number(points), 'point')} off` : ''}.`,
      comment: '',
    }[kind];
    const told = `${what} ${comment}`.trim().split('\n').map(inert);
    return kind === 'mend' ? [...told, ...indented(changes.map(messageLine))] : told;
  });
  return lines.length > 0 ? ['From the teacher:', ...indented(lines)] : [];
}

function describeScore({ column, points, finding }: Score): string {
  const share = column.deduction
    ? `${counted(-points + 0, 'point')} off`
    : `${points} of ${column.points}`;
  return `${column.name}: ${share}${finding ? `, where the judge said ${finding.verdict}` : ''}.`;
}

/** For a cell of a table. */
export function gistOfDecision({ kind, rule, points, comment, isSetAside }: Decision): string {
  if (isSetAside && kind === 'mend') return 'a mended copy, which the later hand-in replaces';
  const what = [kind === 'mend' ? 'mended' : rule, kind === 'adjust' ? signed(points) : points]
    .join(' ')
    .trim();
  return oneLine(what && comment ? `${what} (${comment})` : what || comment);
}

export function commentsOf(decisions: readonly Decision[]): string {
  const comments = decisions.map(({ comment, isSetAside }) => (isSetAside ? '' : oneLine(comment)));
  return [...new Set(comments)].filter(Boolean).join('; ');
}

function oneLine(text: string): string {
  return text.replace(/\s*\n\s*/g, ' ');
}
