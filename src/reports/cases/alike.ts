import type { Verdict } from '../../judging/transcript/verdict.ts';
import type { Submission } from '../../submissions/submission.ts';

/** A failure in words that are safe to print. */
export interface Account {
  /** What happened, to follow the verdict. */
  readonly headline: string;
  readonly details: readonly string[];
  /** The differing lines alone. Failures with the same gist, digits aside, are told once. */
  readonly gist: readonly string[];
}

export interface WordedResult {
  readonly name: string;
  readonly verdict: Verdict;
  readonly account?: Account;
}

/** All that is kept of a submission while the rest of a class is graded. */
export interface Marks {
  readonly name: string;
  readonly verdicts: readonly Verdict[];
  /** Each distinct failure's gist, in the order of the cases. */
  readonly gists: readonly (readonly string[])[];
}

export function marksOf({ name }: Submission, results: readonly WordedResult[]): Marks {
  const gists = alikeFailures(results).map(({ account }) => account.gist);
  return { name, verdicts: results.map(({ verdict }) => verdict), gists };
}

export function countOf(verdict: Verdict, verdicts: readonly Verdict[]): number {
  return verdicts.filter((each) => each === verdict).length;
}

export function withoutDigits(text: string): string {
  return text.replace(/\d+/g, '0');
}

export function gistKey(gist: readonly string[]): string {
  return withoutDigits(gist.join('\n'));
}

export interface AlikeFailures {
  readonly first: WordedResult;
  readonly account: Account;
  readonly others: WordedResult[];
}

export function alikeFailures(results: readonly WordedResult[]): AlikeFailures[] {
  const groups = new Map<string, AlikeFailures>();
  for (const result of results) {
    const { account } = result;
    if (!account) continue;
    const group = groups.get(gistKey(account.gist));
    if (group) group.others.push(result);
    else groups.set(gistKey(account.gist), { first: result, account, others: [] });
  }
  return [...groups.values()];
}
