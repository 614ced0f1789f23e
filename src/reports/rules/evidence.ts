import { indented, messageLine } from '../../common/lines.ts';
import { clip, printable } from '../../common/text.ts';
import type { PlayExcerpt } from '../../judging/judge.ts';
import { describeCrash } from '../../judging/mishaps.ts';

const MOST_LINES = 40;
const ENDS = {
  exit: 'The program ended here.',
  hang: 'The program neither read nor ended after this, and was stopped.',
  flood: 'The program kept printing, and was stopped.',
};

/** The program's own output behind a bar, and what was typed in between. */
export function describeEvidence(
  { seed, earlier, turns, end, signal = null }: PlayExcerpt,
  isWhole: boolean,
): string[] {
  const before = earlier
    .filter((entry, index) => entry !== '' || index === 0)
    .map(entryName)
    .join(' ');
  const lines = turns.flatMap(({ typed, output }) => {
    const printed = output
      .replace(/^\s*\n|\s+$/g, '')
      .split('\n')
      .filter((line, index, all) => line.trim() || all[index - 1]?.trim());
    const shown =
      isWhole || printed.length <= MOST_LINES ? printed : [...printed.slice(0, MOST_LINES), '...'];
    const isIdle = typed === undefined || (typed === '' && shown.length === 0);
    return [
      ...(isIdle ? [] : [`typed: ${entryName(typed)}`]),
      ...shown.map((line) => `| ${messageLine(line)}`),
    ];
  });
  return [
    `A play with seed ${seed}${before ? `, after typing ${clip(before, 400)}` : ''}:`,
    ...indented([...lines, ...(end ? [describeEnding(end, signal)] : [])]),
  ];
}

export function describeEnding(
  end: NonNullable<PlayExcerpt['end']>,
  signal: string | null,
): string {
  return end === 'crash' ? describeCrash(signal) : ENDS[end];
}

const entryName = (entry: string): string => printable(entry || '(Enter)');
