import { counted, rosters } from '../../common/lines.ts';
import { numberIn } from '../../common/sheet.ts';
import { clip, quoted } from '../../common/text.ts';
import { labeller, type Row } from '../../reports/row.ts';
import { areAlike } from './cells.ts';
import type { Entered } from './fill.ts';
import type { Form } from './form.ts';

/** Our own first upload makes every row newer than the sheet. */
const MOODLE_CORRECTION =
  'If you have uploaded this sheet before, Moodle skips its corrections. Download the worksheet again and give it with --gradebook, or tick "Allow updating records that have been modified more recently in Moodle than in the spreadsheet".';

/** What was filled in, and what the teacher must still see to. */
export function gradebookRemarks(
  form: Form,
  entered: readonly Entered[],
  rows: readonly Row[],
): string[] {
  const label = labeller(form.students);
  const nameOf = ({ listed }: Entered): string =>
    listed.name ? label(listed) : `participant ${listed.id}`;
  const who = (fits: (each: Entered) => unknown): string[] => entered.filter(fits).map(nameOf);
  const waiting = (cause: Row['waitsFor']): string[] =>
    who(
      ({ owner, listed, row }) => owner === 'nobody' && !listed.isLocked && row?.waitsFor === cause,
    );
  const filled = entered.filter(({ owner }) => owner === 'us');
  const byHand = entered
    .filter(({ owner, row, listed }) => owner === 'teacher' && row && !listed.isLocked)
    .map((each) => {
      const differs = each.ours !== undefined && !areAlike(each.ours, each.shown);
      return `${nameOf(each)} (${clip(each.shown, 20)}${differs ? `, not ${each.ours}` : ''})`;
    });
  const ids = new Set(form.students.map(({ id }) => id));
  const forMoodle = form.platform === 'Moodle' ? filled : [];

  const scale = form.maximum
    ? `out of ${form.maximum}`
    : 'unscaled, since its "Points Possible" is 0 or missing';
  return [
    `The gradebook has ${counted(filled.length, 'mark')} in the column ${quoted(form.title)}, ${scale}.`,
    ...rosters(
      {
        'Left as marked by hand': byHand,
        'Left as it is, in a locked row': who(({ listed, row }) => listed.isLocked && row),
        'Left with the comment that the sheet has': who(({ keepsComment }) => keepsComment),
        'Moodle may not import a 0, so type it there': forMoodle
          .filter(({ shown }) => numberIn(shown) === 0)
          .map(nameOf),
        'Cut to the maximum, since Moodle takes no more': forMoodle
          .filter(({ row }) => row && (row.mark ?? 0) > row.outOf)
          .map(nameOf),
        'Not filled in, with undecided points': waiting('undecided'),
        'Not filled in, with a number under a rule whose points changed': waiting('points'),
        'Not filled in, with two decisions that differ': waiting('dispute'),
        'Not filled in, with criteria to mark by hand': waiting('criterion'),
        'Not filled in, with several programs whose marks differ': waiting('version'),
        'Not filled in, with a hand-in that could not be marked': waiting('hand-in'),
        'On the sheet, but not in the download': who(({ row }) => !row),
        'In the download, but not on the sheet': rows
          .filter(({ id }) => !ids.has(id))
          .map(labeller(rows)),
      },
      Math.max(rows.length, entered.length),
    ),
    ...(form.platform === 'Moodle' ? [MOODLE_CORRECTION] : []),
  ];
}
