import type { Verdict } from '../../judging/transcript/verdict.ts';
import { gistKey } from '../gists.ts';

/** A failed case in words that are safe to print. */
export interface Account {
  readonly name: string;
  readonly verdict: Verdict;
  /** What happened, to follow the verdict. */
  readonly headline: string;
  readonly details: readonly string[];
  /** The differing lines alone. Failures with the same gist, digits aside, are told once. */
  readonly gist: readonly string[];
}

export function alikeFailures(accounts: readonly Account[]): [Account, ...Account[]][] {
  const groups = new Map<string, [Account, ...Account[]]>();
  for (const account of accounts) {
    const group = groups.get(gistKey(account.gist));
    if (group) group.push(account);
    else groups.set(gistKey(account.gist), [account]);
  }
  return [...groups.values()];
}
