import { join } from 'shlex';
import { indented, messageLine } from '../../common/lines.ts';
import { printable } from '../../common/text.ts';
import { describeStandardError } from '../mishaps.ts';
import type { Flaw, OwnCase, Spot } from './sitting.ts';
import { dueAt, labelOf, linesOf, mishapOf, saidAt } from './sitting.ts';

const MOST_LINES = 14;

/** The input, what was due and what came, as lines that are safe to print. */
export function describeFlaw(flaw: Flaw, failing: number, all: number): string[] {
  const { sitting, beside, details } = flaw;
  const { testCase } = sitting;
  const count =
    all > 1 && flaw.verdict === 'broken'
      ? `${failing} of the rule's ${all} cases ${failing > 1 ? 'do' : 'does'} not pass. `
      : '';
  const input = linesOf(testCase.input);
  return [
    `${count}The case ${describeCase(testCase)} has ${input.length > 0 ? 'this input:' : 'no input.'}`,
    ...indented([
      ...cut(input.map((line) => `typed: ${messageLine(line)}`)),
      ...(details ?? describeTurn(flaw, 'Then')),
      ...(beside
        ? describeTurn(beside, `In the case ${describeCase(beside.sitting.testCase)}`)
        : []),
      ...(mishapOf(sitting) === 'crash' ? describeStandardError(sitting.stderr) : []),
    ]),
  ];
}

export function describeBothPlays({ testCase, said }: Spot['sitting']): string[] {
  const typed = linesOf(testCase.input);
  const playOf = (turns: readonly string[]): string[] =>
    indented(
      cut(
        turns
          .slice(0, 2 * MOST_LINES)
          .flatMap((turn, index) => [
            ...(index > 0
              ? [`typed: ${messageLine(typed[index - 1] ?? '(the end of the input)')}`]
              : []),
            ...barred(turn),
          ]),
        2 * MOST_LINES,
      ),
    );
  return ['The reference:', ...playOf(testCase.due), 'The program:', ...playOf(said)];
}

function describeCase(testCase: OwnCase): string {
  const { args, isHidden } = testCase;
  const words = args.length > 0 ? `, run as ./program ${join([...args])},` : '';
  return printable(labelOf(testCase) + (isHidden ? ' (hidden)' : '') + words);
}

function describeTurn(spot: Spot, lead: string): string[] {
  const typed = linesOf(spot.sitting.testCase.input)[spot.turn - 1];
  const after =
    typed === undefined
      ? 'at the end of the input'
      : `after line ${spot.turn} (${messageLine(typed)})`;
  const shown = (turn: string): string[] =>
    indented(turn.trim() ? cut(barred(turn)) : ['(nothing)']);
  return [
    `${lead}, ${spot.turn === 0 ? 'at the start' : after}, the reference says:`,
    ...shown(dueAt(spot)),
    'and the program says:',
    ...shown(saidAt(spot)),
  ];
}

function barred(turn: string): string[] {
  return linesOf(turn)
    .filter((line) => line.trim())
    .map((line) => `| ${messageLine(line)}`);
}

function cut(lines: readonly string[], most = MOST_LINES): readonly string[] {
  return lines.length > most
    ? [...lines.slice(0, most - 1), `... and ${lines.length - most + 1} more lines`]
    : lines;
}
