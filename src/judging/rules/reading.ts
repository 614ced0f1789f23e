// What can be taken from a stranger's text without knowing its language.

export function wordsIn(text: string): string[] {
  return text.match(/[\p{L}\p{M}]+/gu) ?? [];
}

/** Signs are left out, since a dash is as often punctuation. */
export function numbersIn(text: string): number[] {
  return (text.match(/\d+(\.\d+)?/g) ?? []).map(Number);
}

/** A reply's kind: its text with the numbers blanked. */
export function shapeOf(text: string): string {
  return text
    .replace(/-?\d+(\.\d+)?(e[+-]?\d+)?/g, '#')
    .replace(/\s+/g, ' ')
    .trim();
}

// Looking back only from a digit spares a match for each word and sign.
const WORD_SIGNS_NUMBER = /(?=\d)(?<=(\p{L}*)([^\p{L}\d]*))\d+(?:\.\d+)?/gu;

/** The numbers of a text by their slot: the last word before each, and what stands in between. */
export function slotsIn(text: string): Map<string, number[]> {
  const slots = new Map<string, number[]>();
  let [word, since] = ['', ''];
  for (const { 0: digits, 1: letters, 2: signs = '' } of text.matchAll(WORD_SIGNS_NUMBER)) {
    word = letters || word;
    since = (letters ? '' : since) + signs.replace(/[ \t-]/g, '');
    const slot = `${word} ${since.slice(Math.max(since.lastIndexOf('\n'), 0))}`;
    const values = slots.get(slot) ?? [];
    values.push(Number(digits));
    slots.set(slot, values);
    since = '#';
  }
  return slots;
}

/** Whether `all` holds each of `some`, as often as it comes there. */
export function holdsAll(all: readonly number[], some: readonly number[]): boolean {
  const left = [...all];
  return some.every((value) => {
    const at = left.indexOf(value);
    if (at >= 0) left[at] = Number.NaN;
    return at >= 0;
  });
}

/** The first of equals. */
export function commonest<Value>(values: readonly Value[]): Value | undefined {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([, one], [, other]) => other - one)[0]?.[0];
}

export function countWhere<Value>(
  values: readonly Value[],
  isCounted: (value: Value, index: number) => unknown,
): number {
  return values.filter(isCounted).length;
}

export const times = <Value>(count: number, value: Value): Value[] => range(count).map(() => value);

export function range(count: number, first = 0): number[] {
  return Array.from({ length: Math.max(count, 0) }, (_, index) => first + index);
}
