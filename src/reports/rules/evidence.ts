import { indented, messageLine } from '../../common/lines.ts';
import { clip, printable } from '../../common/text.ts';
import type { Finding, PlayExcerpt } from '../../judging/judge.ts';
import { describeCrash } from '../../judging/mishaps.ts';

const MOST_LINES = 40;
const ENDS = {
  exit: 'The program ended here.',
  hang: 'The program neither read nor ended after this, and was stopped.',
  flood: 'The program kept printing, and was stopped.',
};

/** What shows a rule's verdict: a case, a play, or places in the source. */
export function evidenceOf(
  { comparison, play, places }: Finding,
  isWhole: boolean,
): string[] | undefined {
  if (comparison)
    return [...comparison.details, ...indented(play?.place ? [play.place] : [])].map(messageLine);
  return play
    ? describeEvidence(play, isWhole)
    : places && ['In the source:', ...places].map(messageLine);
}

/** The program's own output behind a bar, and what was typed in between. */
function describeEvidence(
  { seed, earlier, turns, end, signal = null, place }: PlayExcerpt,
  isWhole: boolean,
): string[] {
  const before = describeEntries(earlier);
  const lines = turns.flatMap(({ skipped, typed, output }) => {
    const printed = output
      .replace(/^\s*\n|\s+$/g, '')
      .split('\n')
      .filter((line, index, all) => line.trim() || all[index - 1]?.trim());
    const shown =
      isWhole || printed.length <= MOST_LINES ? printed : [...printed.slice(0, MOST_LINES), '...'];
    const isIdle = typed === undefined || (typed === '' && shown.length === 0);
    return [
      ...(skipped?.some(Boolean) ? [`... after typing ${describeEntries(skipped)}`] : []),
      ...(isIdle ? [] : [`typed: ${entryName(typed)}`]),
      ...shown.map((line) => `| ${messageLine(line)}`),
    ];
  });
  return [
    `A play with seed ${seed}${before ? `, after typing ${before}` : ''}:`,
    ...indented([
      ...lines,
      ...(end ? [describeEnding(end, signal)] : []),
      ...(place ? [messageLine(place)] : []),
    ]),
  ];
}

function describeEntries(entries: readonly string[]): string {
  const names = entries.filter((entry, index) => entry !== '' || index === 0).map(entryName);
  return clip(names.join(' '), 400);
}

export function describeEnding(
  end: NonNullable<PlayExcerpt['end']>,
  signal: string | null,
): string {
  return end === 'crash' ? describeCrash(signal) : ENDS[end];
}

const entryName = (entry: string): string => printable(entry || '(Enter)');
