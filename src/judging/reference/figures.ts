// The numbers in a program's words, and whether one is the reference's.

export interface Figure {
  readonly text: string;
  /** Its line's pattern and its rank there, which is the same for one `printf` in every case. */
  readonly place: string;
  readonly line: string;
  /** The word before it. */
  readonly label: string;
  /** The likeliest first: a comma or a dash may or may not belong to it. */
  readonly readings: readonly string[];
}

const NEAR = 40;
const NUMBER = /-?(?:\d+(?:\.\d+)?|(?<![\p{L}\d.])\.\d+)(?:e[+-]\d\d)?/gu;
const WITH_COMMAS = /^-?\d{1,3}(?:,\d{3})+(?:\.\d+)?(?!\d)|^-?\d+,\d+/;

/** A line without its numbers and its padding. */
export function patternOf(line: string): string {
  return phraseOf(line).replace(/ ?# ?/g, '#');
}

/** For a person to read. */
export function phraseOf(line: string): string {
  return line.replace(NUMBER, '#').replace(/\s+/g, ' ').trim();
}

export function figuresIn(text: string): Figure[] {
  return text.split('\n').flatMap((line) => {
    const pattern = patternOf(line);
    return [...line.matchAll(NUMBER)].map(({ 0: found, index }, rank) => {
      const mayBeADash = found.startsWith('-') && /[\p{L}\d-]/u.test(line[index - 1] ?? '');
      const text = mayBeADash ? found.slice(1) : found;
      const [joined] = WITH_COMMAS.exec(line.slice(index, index + 40)) ?? [];
      const others = joined ? [joined.replace(',', '.'), joined.replaceAll(',', '')] : [];
      const before = line.slice(Math.max(index - NEAR, 0), index);
      const unsigned = [text, found, ...others];
      // As in -$3.50.
      const signs = /(-\p{Sc} ?|−\p{Sc}?)$/u.test(before) ? unsigned.map((each) => `-${each}`) : [];
      const [, label = ''] = /(\p{L}+)[^\p{L}\d]*$/u.exec(before) ?? [];
      return { text, line, label, place: `${pattern} ${rank}`, readings: [...unsigned, ...signs] };
    });
  });
}

/** `7.5` is `7.50`, and more decimals may round to the reference's. */
export function isFigure({ readings }: Figure, due: string): boolean {
  const decimalsOf = (text: string): number => /\.(\d+)/.exec(text)?.[1]?.length ?? 0;
  return readings.some((reading) => {
    // A double cannot tell long whole numbers apart.
    if (/^-?\d+$/.test(reading) && /^-?\d+$/.test(due)) return BigInt(reading) === BigInt(due);
    const slack = decimalsOf(reading) > decimalsOf(due) ? 0.5000001 / 10 ** decimalsOf(due) : 0;
    return Math.abs(Number(reading) - Number(due)) <= slack;
  });
}

/** The numbers after the piece in the reference's turn, or nothing if it does not have the piece. */
export function dueAfter(piece: string, turn: string): string[] | undefined {
  if (!turn.includes(piece)) return undefined;
  return turn
    .split('\n')
    .filter((line) => line.includes(piece))
    .flatMap((line) => figuresIn(line.slice(line.indexOf(piece) + piece.length)))
    .map(({ text }) => text);
}
