import stripAnsi from 'strip-ansi';
import { visible } from '../../common/lines.ts';
import { quoted } from '../../common/text.ts';
import type { Leniency } from '../transcript/compare.ts';
import {
  commonPrefixLength,
  firstDifferingLines,
  narrowestIgnore,
  splitLines,
} from '../transcript/compare.ts';
import type { Flaw, Sitting } from './sitting.ts';

const LEAD = 40;
const ONLY: Readonly<Record<Leniency, string>> = {
  'trailing-space': 'the spaces or the newline at the end of a line',
  'blank-lines': 'empty lines',
  'white-space': 'spaces and line breaks',
  'letter-case': 'capital and small letters',
};

export function exactFlawOf(sitting: Sitting, ignore: readonly Leniency[]): Flaw | undefined {
  const [[due = ''], [said = '']] = [sitting.testCase.due, sitting.said];
  if (said === due) return undefined;
  const plain = due.includes('\x1b') ? said : stripAnsi(said).replaceAll('\x07', '');
  const [expected, actual] = [splitLines(due), splitLines(plain)];
  const place = firstDifferingLines(expected, actual, ignore);
  if (!place) return undefined;

  const [wanted, got] = [expected[place.expectedIndex], actual[place.actualIndex]];
  const from = Math.max(commonPrefixLength(wanted ?? '', got ?? '') - LEAD, 0);
  const part = (line: string): string => (from > 0 ? '...' : '') + line.slice(from);
  const named = (line: string): string => quoted(part(line).replace(/\n$/, ''));
  const shown = (line: string | undefined): string =>
    line === undefined
      ? '(nothing more)'
      : visible(part(line)) + (line.endsWith('\n') ? '' : '   (with no newline after it)');
  const slight = narrowestIgnore(expected, actual, ignore)?.filter(
    (each) => !ignore.includes(each),
  );
  const reason = slight
    ? `The output differs only in ${slight.map((each) => ONLY[each]).join(', and in ')}.`
    : got === undefined
      ? `It prints nothing more where ${named(wanted ?? '')} is due.`
      : `It prints ${named(got)} where ${wanted === undefined ? 'nothing more' : named(wanted)} is due.`;
  const details = [
    `Line ${place.actualIndex + 1} of the output:`,
    `  due:  ${shown(wanted)}`,
    `  came: ${shown(got)}`,
  ];
  return { sitting, turn: 0, verdict: 'broken', reason, details };
}
