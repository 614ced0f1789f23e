import type { Finding } from '../../judging/judge.ts';
import { gistKey } from '../gists.ts';

/** The failed cases, in groups with the same gist. */
export function alikeFailures(findings: readonly Finding[]): [Finding, ...Finding[]][] {
  const groups = new Map<string, [Finding, ...Finding[]]>();
  for (const finding of findings) {
    if (finding.verdict === 'pass' || !finding.comparison) continue;
    const key = gistKey(finding.comparison.gist);
    const group = groups.get(key);
    if (group) group.push(finding);
    else groups.set(key, [finding]);
  }
  return [...groups.values()];
}
