import leven from 'leven';
import type { Case } from '../../cases/case.ts';
import { withoutDigits } from '../../common/text.ts';
import { isSameLine } from './compare.ts';
import type { Difference } from './difference.ts';
import type { CaseResult } from './verdict.ts';

const MOST_TYPOS = 3;

/** The failed cases whose first difference is about what the case tries, and not met on the way. */
export function casesThatFailTheirRule(results: readonly CaseResult[]): Set<Case> {
  const failsBeforeMoves = ({ failure }: CaseResult): boolean =>
    failure?.difference !== undefined && !failure.difference.move;
  // A set-up or a deal that is wrong in most cases has nothing to do with any one of them.
  const isCommon =
    results.length > 1 && 2 * results.filter(failsBeforeMoves).length > results.length;

  const failedKinds = new Set<string>();
  const relevant = results.filter(({ testCase, failure }) => {
    const difference = failure?.difference;
    if (!difference || failure.passesWith || isAboutWording(difference)) return false;
    const { cause, move, news } = difference;
    if ((cause?.lineNumber ?? 0) > testCase.ownLines) return false;
    if (!move) return !isCommon && (cause !== undefined || results.length > 1);
    // The cases start with the basics, so the first to meet a broken kind of move is about it.
    const kind = withoutDigits(`${move} ${news}`);
    return !failedKinds.has(kind) && failedKinds.add(kind);
  });
  return new Set(relevant.map(({ testCase }) => testCase));
}

function isAboutWording({ expected, actual, grid, tookNewlineAsKey }: Difference): boolean {
  if (tookNewlineAsKey) return true;
  if (expected === undefined || actual === undefined) return false;
  if (isSameLine(expected, actual, ['white-space']) || actual.startsWith(expected.trimEnd()))
    return true;
  const hasSameNumbers = `${expected.match(/\d+/g)}` === `${actual.match(/\d+/g)}`;
  return (
    !grid &&
    hasSameNumbers &&
    leven(expected, actual, { maxDistance: MOST_TYPOS + 1 }) <= MOST_TYPOS
  );
}
