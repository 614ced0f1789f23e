import { clip, inert, printable, spellOut } from './text.ts';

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

export function listed(names: readonly string[], most = 20): string {
  const more = names.length > most ? ` and ${names.length - most} more` : '';
  const shown = names.slice(0, most).map((name) => inert(clip(name, 200)));
  return shown.join(shown.some((name) => name.includes(',')) ? '; ' : ', ') + more;
}

const MOST_OF_A_CLASS = 20;

/** A line for each heading that has names, with all of them. Most of a large class is only counted. */
export function rosters(
  lists: Readonly<Record<string, readonly string[]>>,
  classSize = Infinity,
): string[] {
  return Object.entries(lists).flatMap(([heading, names]) => {
    const { length } = names;
    const isMost = length > MOST_OF_A_CLASS && 2 * length > classSize;
    return length > 0
      ? `${heading}: ${isMost ? `${length} of ${classSize} students` : listed(names, Infinity)}`
      : [];
  });
}

/** Empty ones are left out. */
export function asParagraphs(paragraphs: readonly (readonly string[])[]): string {
  const texts = paragraphs.filter((lines) => lines.length > 0).map((lines) => lines.join('\n'));
  return `${texts.join('\n\n')}\n`;
}

const NAME_WIDTH = 50;

/** Names padded to one width, for the first column of a class's table. */
export function nameColumn(names: readonly string[]): string[] {
  const width = names.reduce((most, name) => Math.max(most, Math.min(name.length, NAME_WIDTH)), 0);
  return names.map((name) => inert(name).padEnd(width));
}
