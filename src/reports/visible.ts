import { clip, printable, spellOut } from '../common/text.ts';

const MOST_SHOWN = 160;

/** A line without its end. A space that would go unseen, at an end or among others, becomes `·`. */
export function visible(line: string): string {
  const text = clip(line.replace(/\n$/, ''), MOST_SHOWN);
  const marked = printable(text.replaceAll('·', spellOut)).replace(/^ +| +$| {2,}/g, (spaces) =>
    '·'.repeat(spaces.length),
  );
  return marked || '(an empty line)';
}

/** A line of a compiler's or a program's messages. */
export function messageLine(line: string): string {
  return printable(clip(line.replaceAll('\t', '  ').trimEnd(), 2 * MOST_SHOWN));
}

export function indented(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`.trimEnd());
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
