import type { Case } from '../../cases/case.ts';
import { indented, visible } from '../../common/lines.ts';
import { clip, quoted } from '../../common/text.ts';
import { commonPrefixLength, isSameLine, type Leniency } from './compare.ts';
import { diagnose, EXTRA_TURN, runsOn } from './diagnosis.ts';
import { boardFormatOf, type Difference, isGridRow } from './difference.ts';

/** A difference further right than this is brought into view by dropping the lines' start. */
const LAST_COLUMN = 140;
const LABEL_WIDTH = 'expected: '.length;
const LEAD_IN = 40;

/** Four lines: where, the expected line, the actual line, and what sets them apart. */
export function describeDifference(
  difference: Difference,
  testCase: Case,
  ignore: readonly Leniency[],
): string[] {
  const { grid } = difference;
  const { lines, column } = aligned(difference, ignore);
  return [
    `First difference ${causeName(difference)}${grid ? `, row ${grid.row} of the grid` : ''}:`,
    ...indented([
      ...lines,
      `${' '.repeat(column)}^ ${diagnose(difference, testCase, ignore) ?? ''}`,
    ]),
  ];
}

/** The differing lines, less the details in which one mistake varies from case to case. */
export function gistOf(
  difference: Difference,
  testCase: Case,
  ignore: readonly Leniency[],
): string[] {
  const { expected, actual, grid } = difference;
  if (difference.tookNewlineAsKey) return [EXTRA_TURN];
  if (expected === undefined && isGridRow(testCase, actual)) return labelled(NOTHING, '(a grid)');
  if (actual === undefined && grid) return labelled('(a grid)', NOTHING);
  if (expected && actual && runsOn(expected, actual)) {
    return labelled(visible(expected), '(the same, and then more on that line)');
  }
  const { lines } = aligned(difference, ignore);
  const isRespacedGrid = grid && isSameLine(expected ?? '', actual ?? '', ['white-space']);
  return isRespacedGrid
    ? lines.map(
        (line) =>
          line.slice(0, LABEL_WIDTH) + boardFormatOf(testCase)?.emptied(line.slice(LABEL_WIDTH)),
      )
    : lines;
}

const NOTHING = '(nothing more)';

function labelled(expected: string, actual: string): string[] {
  return [`expected: ${expected}`, `actual:   ${actual}`];
}

/** The two lines, one above the other, and the column at which they part. */
function aligned(
  { expected, actual }: Difference,
  ignore: readonly Leniency[],
): { lines: string[]; column: number } {
  const fold = (line = ''): string => (ignore.includes('letter-case') ? line.toLowerCase() : line);
  const shared = commonPrefixLength(fold(expected), fold(actual));
  const show = (line: string | undefined): string => {
    if (line === undefined) return NOTHING;
    return visible(shared > LAST_COLUMN ? `...${line.slice(shared - LEAD_IN)}` : line);
  };
  const column = LABEL_WIDTH + (shared > LAST_COLUMN ? '...'.length + LEAD_IN : shared);
  return { lines: labelled(show(expected), show(actual)), column };
}

function causeName({ cause, move }: Difference): string {
  if (!cause) return 'before any input';
  const { lineNumber, line, entry, entryNumber } = cause;
  const which = entryNumber > 1 ? `, entry ${entryNumber}: ${quoted(entry)}` : '';
  return `after input line ${lineNumber} (${quoted(line)}${which}${move ? `, move: ${clip(move, 80)}` : ''})`;
}

/** What the game was hiding just before the entry. */
export function describeSecrets({ cause }: Difference, { setup }: Case): string[] {
  const secrets = setup.game.secrets?.(cause?.stateBefore ?? setup.opening.state);
  if (!secrets) return [];
  return [`Hidden ${cause ? 'before that input' : 'at the start'}:`, ...indented(secrets)];
}
