import type { Case, Step } from '../../cases/case.ts';
import type { BoardFormat, Game } from '../../games/game.ts';
import { textOf } from '../../games/match.ts';
import { stepAt } from './blame.ts';
import { firstDifferingLines, type Leniency, partingColumn, splitLines } from './compare.ts';

/** Where a program's output first leaves the expected transcript. */
export interface Difference {
  /** A line with its `\n`, or nothing where that side has ended. */
  readonly expected: string | undefined;
  readonly actual: string | undefined;
  /** The entry that the program was answering, if it had been given any. */
  readonly cause: Step['cause'];
  readonly move: string | undefined;
  /** What the game tells of that move. */
  readonly news: string;
  readonly grid: GridPlace | undefined;
  readonly tookNewlineAsKey: boolean;
}

export interface GridPlace {
  readonly row: number;
  readonly expectedRows: readonly string[];
  readonly actualRows: readonly string[];
}

const formats = new WeakMap<Game, BoardFormat | undefined>();

export function boardFormatOf({ setup: { game } }: Case): BoardFormat | undefined {
  if (!formats.has(game)) formats.set(game, game.board?.());
  return formats.get(game);
}

export function isGridRow(testCase: Case, line: string | undefined): boolean {
  return line !== undefined && boardFormatOf(testCase)?.isRow(line) === true;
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
  const linesBefore = expected.slice(0, expectedIndex).join('');
  const column = partingColumn(expected, actual, place, ignore);
  const { step, charactersIn } = stepAt(testCase, linesBefore.length + column);
  const linesIn = textOf(step.reply).slice(0, charactersIn).split('\n').length - 1;
  return {
    // Copies, since a slice of a string keeps all of a program's output alive.
    ...structuredClone({
      expected: expected[expectedIndex],
      actual: actual[actualIndex],
      grid: gridPlace(testCase, expected, expectedIndex, actual, actualIndex),
    }),
    cause: step.cause,
    move: step.reply.move,
    news: step.reply.news,
    tookNewlineAsKey: startsWithExtraTurn(testCase, step, actual.slice(actualIndex - linesIn)),
  };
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

function gridPlace(
  testCase: Case,
  expected: readonly string[],
  expectedIndex: number,
  actual: readonly string[],
  actualIndex: number,
): GridPlace | undefined {
  const isRow = (index: number): boolean => isGridRow(testCase, expected[index]);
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
