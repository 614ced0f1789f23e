import { diffArrays } from 'diff';
import type { Case } from '../../cases/case.ts';
import { counted, indented, visible } from '../../common/lines.ts';
import { isSameLine, type Leniency, relaxed, splitLines } from './compare.ts';

const CONTEXT_LINES = 3;
/** Finding the shortest difference takes time that grows with the square of its size. */
const MOST_EDITS = 2000;

export function describeScript({ lines }: Case): string[] {
  const width = `${lines.length}`.length;
  const numbered = lines.map(
    (line, index) => `${`${index + 1}`.padStart(width)}  ${visible(line)}`,
  );
  return ['The script:', ...indented(numbered)];
}

export function describeWholeDifference(
  testCase: Case,
  output: string,
  ignore: readonly Leniency[],
): string[] {
  const linesOf = (text: string): string[] =>
    splitLines(text).filter((line) => relaxed(line, ignore) !== '');
  const [expected, actual] = [linesOf(testCase.expected), linesOf(output)];
  const comparator = (one: string, other: string): boolean => isSameLine(one, other, ignore);
  const changes = diffArrays(expected, actual, { comparator, maxEditLength: MOST_EDITS }) ?? [
    { value: expected, removed: true, added: false },
    { value: actual, removed: false, added: true },
  ];

  const lines = changes.flatMap(({ value, added, removed }) => {
    if (added || removed) return signed(added ? '+' : '-', value);
    const skipped = value.length - 2 * CONTEXT_LINES;
    if (skipped < 2) return signed(' ', value);
    const [before, after] = [value.slice(0, CONTEXT_LINES), value.slice(-CONTEXT_LINES)];
    return [
      ...signed(' ', before),
      `  | (${counted(skipped, 'equal line')})`,
      ...signed(' ', after),
    ];
  });
  return ['The whole difference (- expected, + actual):', ...indented(lines)];
}

/** The bar keeps the sign apart from a grid's own dashes. */
function signed(sign: string, lines: readonly string[]): string[] {
  return lines.map(
    (line) => `${sign} | ${visible(line)}${line.endsWith('\n') ? '' : ' (no newline)'}`,
  );
}
