import type { Case } from '../../cases/case.ts';
import { withoutDigits } from '../../common/text.ts';
import { isOtherEncoding, isSameLine, type Leniency, OTHER_ENCODING } from './compare.ts';
import { boardFormatOf, type Difference, isGridRow } from './difference.ts';

export const EXTRA_TURN = 'an extra turn, as if the newline were a key: use scanf(" %c", &key)';

/** Says in a few words what a beginner might not see in the two lines. */
export function diagnose(
  { expected, actual, cause, grid, tookNewlineAsKey }: Difference,
  testCase: Case,
  ignore: readonly Leniency[],
): string | undefined {
  const { endsGame, setup } = testCase;
  if (tookNewlineAsKey) return EXTRA_TURN;
  if (actual === undefined) return 'the output stops here';
  if (expected === undefined) {
    if (actual.trim() === '') return 'extra white space after the last line';
    return endsGame
      ? 'the game is over, so the program should have ended'
      : 'the input has run out: end the program when a read fails';
  }
  if (isOtherEncoding(expected, actual)) return OTHER_ENCODING;
  const spacing = ignore.includes('white-space')
    ? undefined
    : spacingFault(expected, actual, ignore);
  if (spacing) return spacing;
  if (grid) return boardFormatOf(testCase)?.explain(grid.expectedRows, grid.actualRows, grid.row);
  if (!cause && setup.seed !== undefined && withoutDigits(expected) === withoutDigits(actual)) {
    return 'if the sums are right, the draws differ: check srand, and the order of rand()';
  }
  return isGridRow(testCase, actual)
    ? 'the program printed a grid where this line is due'
    : undefined;
}

function spacingFault(
  expected: string,
  actual: string,
  ignore: readonly Leniency[],
): string | undefined {
  const isSameBut = (leniency: Leniency): boolean =>
    isSameLine(expected, actual, [...ignore, leniency]);

  if (isSameBut('trailing-space')) {
    if (!actual.endsWith('\n')) return 'the newline at the end is missing';
    if (!expected.endsWith('\n')) return 'no newline is expected at the end';
    return expected.length > actual.length
      ? 'a space (·) is missing at the end'
      : 'extra white space at the end';
  }
  if (isSameBut('white-space')) return 'only the white space differs';
  if (isSameBut('letter-case')) return 'only upper and lower case differ';
  if (actual.trim() === '') return 'an empty line too many';
  if (!actual.endsWith('\n') && expected.startsWith(actual)) return 'the output stops here';
  return runsOn(expected, actual) ? 'the line should end here' : undefined;
}

export function runsOn(expected: string, actual: string): boolean {
  const text = expected.trimEnd();
  return text !== '' && actual.startsWith(text) && actual.trimEnd() !== text;
}
