import type { Case } from '../../cases/case.ts';
import { withoutDigits } from '../../common/text.ts';
import { cellName } from '../../games/grid.ts';
import { isSameLine, type Leniency } from '../../judging/transcript/compare.ts';
import { type Difference, type GridPlace, isGridRow } from '../../judging/transcript/difference.ts';

export const EXTRA_TURN = 'an extra turn, as if the newline were a key: use scanf(" %c", &key)';

/** Says in a few words what a beginner might not see in the two lines. */
export function diagnose(
  { expected, actual, cause, grid, tookNewlineAsKey }: Difference,
  { endsGame, setup }: Case,
  ignore: readonly Leniency[],
): string | undefined {
  if (tookNewlineAsKey) return EXTRA_TURN;
  if (actual === undefined) return 'the output stops here';
  if (expected === undefined) {
    if (actual.trim() === '') return 'extra white space after the last line';
    return endsGame
      ? 'the game is over, so the program should have ended'
      : 'the input has run out: end the program when a read fails';
  }
  const spacing = ignore.includes('white-space')
    ? undefined
    : spacingFault(expected, actual, ignore);
  if (spacing) return spacing;
  if (grid) return setup.game.piece && gridFault(grid, setup.game.piece);
  if (!cause && setup.seed !== undefined && withoutDigits(expected) === withoutDigits(actual)) {
    return 'if the sums are right, the draws differ: check srand, and the order of rand()';
  }
  return isGridRow(actual) ? 'the program printed a grid where this line is due' : undefined;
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

function gridFault(
  { row, expectedRows, actualRows }: GridPlace,
  piece: string,
): string | undefined {
  const placesIn = (rows: readonly string[]): string =>
    rows
      .flatMap((line, row) =>
        line
          .trim()
          .split(' ')
          .flatMap((symbol, column) => (symbol === piece ? [cellName({ row, column })] : [])),
      )
      .slice(0, 3)
      .join(' and ');
  const isRow = (line: string): boolean => isGridRow(`${line.trimEnd()} \n`);

  const due = `${piece} should be on ${placesIn(expectedRows)}`;
  if (row === 0 && !isRow(actualRows[0] ?? '')) return `${due}, in a grid that should start here`;
  // With other lines in the way, we would count the program's rows wrongly.
  if (actualRows.length < expectedRows.length || !actualRows.every(isRow)) return undefined;
  const found = placesIn(actualRows);
  if (found === placesIn(expectedRows)) return undefined;
  return `${due}, but is ${found ? `on ${found}` : 'missing'}`;
}
