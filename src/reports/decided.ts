// The teacher's decisions in words.
import { indented } from '../common/lines.ts';
import { inert } from '../common/text.ts';
import type { Decision } from '../marking/decisions/decision.ts';
import type { Marked } from '../marking/mark.ts';

const signed = (points = 0): string => (points < 0 ? `${points}` : `+${points}`);

export function describeDecisions({ decisions, scores }: Marked): string[] {
  const lines = decisions.flatMap(({ kind, rule, points, comment }) => {
    const score = scores.find(({ column }) => column.name === rule);
    const what = {
      rule:
        points === undefined
          ? `On ${rule}:`
          : `${rule}: ${points} of ${score?.column.points}, where the judge said ${score?.finding.verdict}.`,
      adjust: `The mark is adjusted by ${signed(points)}.`,
      version: `${rule} is the program that counts.`,
      comment: '',
    }[kind];
    return `${what} ${comment}`.trim().split('\n').map(inert);
  });
  return lines.length > 0 ? ['From the teacher:', ...indented(lines)] : [];
}

/** For a cell of a table. */
export function gistOfDecision({ kind, rule, points, comment }: Decision): string {
  const what = [rule, kind === 'adjust' ? signed(points) : points].join(' ').trim();
  return oneLine(what && comment ? `${what} (${comment})` : what || comment);
}

export function commentsOf(decisions: readonly Decision[]): string {
  const comments = decisions.map(({ comment }) => oneLine(comment));
  return [...new Set(comments)].filter(Boolean).join('; ');
}

function oneLine(text: string): string {
  return text.replace(/\s*\n\s*/g, ' ');
}
