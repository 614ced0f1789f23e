import { asParagraphs, counted, indented, nameColumn } from '../../common/lines.ts';
import type { Scheme } from '../../marking/scheme.ts';
import { commonestGists } from '../gists.ts';
import { labeller, type Row } from '../row.ts';
import { mostBroken } from '../tallies.ts';

const MOST_RULES_LISTED = 5;

export function rulesSummary(rows: readonly Row[], { columns }: Scheme): string {
  const names = nameColumn(rows.map(labeller(rows)));
  const lineOf = (
    { mark, outOf, undecided, verdicts, isBuilt, notes }: Row,
    index: number,
  ): string => {
    const broken = columns.filter(
      ({ isByHand }, column) => isBuilt && !isByHand && verdicts[column] === 'broken',
    );
    const remarks = [
      broken.length > 0 ? `broken: ${broken.map(({ name }) => name).join(', ')}` : [],
      undecided > 0 ? `${counted(undecided, 'point')} undecided` : [],
      notes,
    ];
    const score =
      mark === undefined ? 'not marked here' : `${`${mark}`.padStart(`${outOf}`.length)}/${outOf}`;
    return `${names[index]}  ${score}  ${remarks.flat().join('; ')}`.trimEnd();
  };
  const tallies = mostBroken(rows, columns)
    .slice(0, MOST_RULES_LISTED)
    .map(([rule, count]) => `${rule}, in ${counted(count, 'submission')}`);
  const perfect = rows.filter(({ isPerfect }) => isPerfect).length;
  return asParagraphs([
    rows.map(lineOf),
    [`${perfect} of ${rows.length} submissions held every rule.`],
    tallies.length > 0 ? ['The rules most often broken:', ...indented(tallies)] : [],
    commonestGists('The commonest compile errors:', rows),
  ]);
}
