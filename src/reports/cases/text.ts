import { printable } from '../../common/text.ts';
import type { CaseResult } from '../../judging/transcript/judge.ts';
import type { Settings } from '../../judging/transcript/settings.ts';
import type { Graded } from '../../marking/graded.ts';
import { describeMaking } from '../making.ts';
import { asParagraphs, indented } from '../visible.ts';
import { type Account, alikeFailures } from './alike.ts';
import { accountsOf } from './failure.ts';
import { describeScript } from './whole-difference.ts';

const MOST_NAMES = 3;

/** One submission's full report. The failures come first, so that it opens on a cause. */
export function textReport(graded: Graded<CaseResult[]>, settings: Settings): string {
  const accounts = accountsOf(graded, settings);
  const total = settings.cases.length;
  const isPerfect = accounts.length === 0;
  return asParagraphs([
    ...alikeFailures(accounts).map(describeAlike),
    settings.showsAll && isPerfect ? settings.cases.flatMap(describeScript) : [],
    describeMaking(graded.making, total, isPerfect),
    [`${printable(graded.submission.name)}: passed ${total - accounts.length} of ${total} cases`],
  ]);
}

export function failureLines({ name, verdict, headline, details }: Account): string[] {
  const title = verdict === 'compile-error' ? 'every case' : printable(name);
  return [`FAIL ${title}: ${verdict}${headline && `, ${headline}`}`, ...indented(details)];
}

function describeAlike([first, ...others]: [Account, ...Account[]]): string[] {
  const lines = failureLines(first);
  if (others.length === 0 || first.verdict === 'compile-error') return lines;
  if (others.length > MOST_NAMES) return [...lines, `  The same in ${others.length} more cases.`];
  const names = others.map(
    ({ name, verdict }) => printable(name) + (verdict === first.verdict ? '' : ` (${verdict})`),
  );
  return [...lines, `  The same in: ${names.join(', ')}`];
}
