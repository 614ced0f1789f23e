import { diffArrays } from 'diff';
import { type Case, replay, type Step } from '../../cases/case.ts';
import { textOf } from '../../games/match.ts';
import { firstDifferingLines, type Leniency, splitLines } from './compare.ts';

/** Where a program's output first leaves the expected transcript. */
export interface Difference {
  /** A line with its `\n`, or nothing where that side has ended. */
  readonly expected: string | undefined;
  readonly actual: string | undefined;
  /** The entry that the program was answering, if it had been given any. */
  readonly cause: Step['cause'];
  readonly move: string | undefined;
  readonly grid: GridPlace | undefined;
  readonly tookNewlineAsKey: boolean;
}

export interface GridPlace {
  readonly row: number;
  readonly expectedRows: readonly string[];
  readonly actualRows: readonly string[];
}

export function isGridRow(line: string | undefined): boolean {
  return /^(\S ){2,99}\n$/.test(line ?? '');
}

export function firstDifference(
  testCase: Case,
  expected: readonly string[],
  actual: readonly string[],
  ignore: readonly Leniency[],
): Difference | undefined {
  const place = firstDifferingLines(expected, actual, ignore);
  if (!place) return undefined;
  const { expectedIndex, actualIndex } = place;
  const { step, linesIn } = stepOfLine(testCase, ownLineIndex(testCase, expected, expectedIndex));
  return {
    // Copies, since a slice of a string keeps all of a program's output alive.
    ...structuredClone({
      expected: expected[expectedIndex],
      actual: actual[actualIndex],
      grid: gridPlace(expected, expectedIndex, actual, actualIndex),
    }),
    cause: step.cause,
    move: step.reply.move,
    tookNewlineAsKey: startsWithExtraTurn(testCase, step, actual.slice(actualIndex - linesIn)),
  };
}

/** A line beyond the transcript's end is put down to the last entry. */
function stepOfLine({ setup, lines }: Case, index: number): { step: Step; linesIn: number } {
  let found = { step: { reply: setup.opening }, linesIn: index };
  let printed = 0;
  for (const step of replay(setup, lines)) {
    if (printed > index) break;
    found = { step, linesIn: index - printed };
    printed += splitLines(textOf(step.reply)).length;
  }
  return found;
}

/** Whether the output answers an entry that the game cannot read, and only then the real one. */
function startsWithExtraTurn(
  { setup }: Case,
  { cause, reply }: Step,
  output: readonly string[],
): boolean {
  if (!cause || !reply.move) return false;
  const turns = textOf(setup.game.answer(cause.stateBefore, '\n')) + textOf(reply);
  return splitLines(turns).every((line, index) => line.trim() === output[index]?.trim());
}

/** A case's own `.out` may add or drop lines, and only the game's lines have a known cause. */
function ownLineIndex({ transcript }: Case, expected: readonly string[], index: number): number {
  const own = splitLines(transcript);
  if (own.length === expected.length) return index;

  const trimmed = (all: readonly string[]): string[] => all.map((line) => line.trim());
  const changes = diffArrays(trimmed(own), trimmed(expected), { maxEditLength: 1000 });
  if (!changes) return Math.floor((index * own.length) / expected.length);
  let [ownSeen, expectedSeen] = [0, 0];
  for (const { added, removed, count } of changes) {
    if (!removed && index < expectedSeen + count) {
      return added ? Math.max(ownSeen - 1, 0) : ownSeen + index - expectedSeen;
    }
    if (!added) ownSeen += count;
    if (!removed) expectedSeen += count;
  }
  return ownSeen;
}

function gridPlace(
  expected: readonly string[],
  expectedIndex: number,
  actual: readonly string[],
  actualIndex: number,
): GridPlace | undefined {
  const isRow = (index: number): boolean => isGridRow(expected[index]);
  if (!isRow(expectedIndex)) return undefined;
  let [start, end] = [expectedIndex, expectedIndex];
  while (isRow(start - 1)) start--;
  while (isRow(end)) end++;
  const row = expectedIndex - start;
  return {
    row,
    expectedRows: expected.slice(start, end),
    actualRows: actual.slice(actualIndex - row, actualIndex - row + end - start),
  };
}
