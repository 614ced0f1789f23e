import { printable } from '../../common/text.ts';
import type { Settings } from '../../judging/transcript/settings.ts';
import type { Submission } from '../../submissions/submission.ts';
import { indented } from '../visible.ts';
import {
  type Account,
  type AlikeFailures,
  alikeFailures,
  countOf,
  type WordedResult,
} from './alike.ts';
import { describeScript } from './whole-difference.ts';

/** One submission's full report. The failures come first, so that it opens on a cause. */
export function textReport(
  submission: Submission,
  results: readonly WordedResult[],
  settings: Settings,
): string {
  const passed = countOf(
    'pass',
    results.map(({ verdict }) => verdict),
  );
  const sections = alikeFailures(results).map(describeAlike);
  if (settings.showsAll && sections.length === 0)
    sections.push(settings.cases.flatMap(describeScript));
  sections.push([`${printable(submission.name)}: passed ${passed} of ${results.length} cases`]);
  return `${sections.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}

export function failureLines(
  { name, verdict }: WordedResult,
  { headline, details }: Account,
): string[] {
  const title = verdict === 'compile-error' ? 'every case' : printable(name);
  return [`FAIL ${title}: ${verdict}${headline && `, ${headline}`}`, ...indented(details)];
}

function describeAlike({ first, account, others }: AlikeFailures): string[] {
  const lines = failureLines(first, account);
  if (others.length === 0 || first.verdict === 'compile-error') return lines;
  const names = others.map(
    ({ name, verdict }) => printable(name) + (verdict === first.verdict ? '' : ` (${verdict})`),
  );
  const wrapped = `The same in: ${names.join(', ')}`.match(/\S(.{0,94}|\S*)(?= |$)/g) ?? [];
  return [...lines, ...indented(wrapped)];
}
