/** The kinds of difference that can be ignored, and what each does to a line with its `\n`. */
const LENIENCIES = {
  'trailing-space': (line: string): string =>
    line.endsWith('\n') || line.trim() !== '' ? `${line.trimEnd()}\n` : '',
  'blank-lines': (line: string): string => (line.trim() === '' ? '' : line),
  'white-space': (line: string): string => line.replace(/\s+/g, ''),
  'letter-case': (line: string): string => line.toLowerCase(),
};

export type Leniency = keyof typeof LENIENCIES;
export const LENIENCY_NAMES = Object.keys(LENIENCIES) as Leniency[];

const NARROWEST_FIRST: readonly (readonly Leniency[])[] = [
  ['trailing-space'],
  ['blank-lines'],
  ['letter-case'],
  ['trailing-space', 'blank-lines'],
  ['trailing-space', 'letter-case'],
  ['blank-lines', 'letter-case'],
  ['trailing-space', 'blank-lines', 'letter-case'],
  ['white-space'],
  ['white-space', 'letter-case'],
];

/** Each line keeps its `\n`, so that a missing last one is a difference. */
export function splitLines(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

export function relaxed(line: string, ignore: readonly Leniency[]): string {
  // In our order and not the user's, since `trailing-space` would put back what `white-space` took.
  return LENIENCY_NAMES.reduce(
    (text, name) => (ignore.includes(name) ? LENIENCIES[name](text) : text),
    line,
  );
}

export function isSameLine(one: string, other: string, ignore: readonly Leniency[]): boolean {
  return relaxed(one, ignore) === relaxed(other, ignore);
}

export function commonPrefixLength(one: string, other: string): number {
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  return length;
}

/** The index of the first differing line on each side. It is past the end on a side that ran out. */
export function firstDifferingLines(
  expected: readonly string[],
  actual: readonly string[],
  ignore: readonly Leniency[],
): { expectedIndex: number; actualIndex: number } | undefined {
  const wanted = expected.map((line) => relaxed(line, ignore));
  const got = actual.map((line) => relaxed(line, ignore));
  // Whole texts are compared, since ignoring white space lets the line breaks fall anywhere.
  const [wantedText, gotText] = [wanted.join(''), got.join('')];
  if (wantedText === gotText) return undefined;
  const offset = commonPrefixLength(wantedText, gotText);
  return {
    expectedIndex: lineAt(offset, wanted, expected),
    actualIndex: lineAt(offset, got, actual),
  };
}

/** Where in the first differing expected line the two part. */
export function partingColumn(
  expected: readonly string[],
  actual: readonly string[],
  { expectedIndex, actualIndex }: { expectedIndex: number; actualIndex: number },
  ignore: readonly Leniency[],
): number {
  const upTo = (lines: readonly string[], end: number): string =>
    lines
      .slice(0, end)
      .map((line) => relaxed(line, ignore))
      .join('');
  const shared = commonPrefixLength(
    upTo(expected, expectedIndex + 1),
    upTo(actual, actualIndex + 1),
  );
  const kept = shared - upTo(expected, expectedIndex).length;
  const line = expected[expectedIndex] ?? '';
  const column = ignore.includes('white-space') ? [...line.matchAll(/\S/g)][kept]?.index : kept;
  return Math.max(Math.min(column ?? line.length, line.length - 1), 0);
}

function lineAt(offset: number, relaxedLines: readonly string[], lines: readonly string[]): number {
  let end = 0;
  for (const [index, line] of relaxedLines.entries()) {
    end += line.length;
    // A text that stops in the middle of a line differs in that line.
    const isUnfinished = line !== '' && !line.endsWith('\n') && !lines[index]?.endsWith('\n');
    if (end > offset || isUnfinished) return index;
  }
  return lines.length;
}

/** The least that must be ignored, on top of `ignore`, for the two to be equal. */
export function narrowestIgnore(
  expected: readonly string[],
  actual: readonly string[],
  ignore: readonly Leniency[],
): Leniency[] | undefined {
  const isEnough = (names: readonly Leniency[]): boolean =>
    !firstDifferingLines(expected, actual, names);
  if (!isEnough(LENIENCY_NAMES)) return undefined;
  return NARROWEST_FIRST.map((more) => [...new Set([...ignore, ...more])]).find(isEnough);
}

export const OTHER_ENCODING = 'the output is not UTF-8: save the source as UTF-8';

/** Bytes that are not UTF-8 are read as U+FFFD. That is the cause only where other letters are due. */
export function isOtherEncoding(expected: string, actual: string): boolean {
  const at = commonPrefixLength(expected, actual);
  return actual[at] === '\ufffd' && expected.charCodeAt(at) > 0x7f;
}
