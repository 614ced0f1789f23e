import type { Verdict } from '../../judging/transcript/verdict.ts';

export interface Submission {
  /** The path or the command, as it was given. */
  readonly name: string;
  /** How `hunter grade` is told about it. */
  readonly words: readonly string[];
}

/** A failure in words that are safe to print. */
export interface Account {
  /** What happened, to follow the verdict. */
  readonly headline: string;
  readonly details: readonly string[];
  /** The differing lines alone. Failures with the same gist, digits aside, are told once. */
  readonly gist: readonly string[];
}

export interface CaseResult {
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

export function marksOf({ name }: Submission, results: readonly CaseResult[]): Marks {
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
  readonly first: CaseResult;
  readonly account: Account;
  readonly others: CaseResult[];
}

export function alikeFailures(results: readonly CaseResult[]): AlikeFailures[] {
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
