import { readFileSync, statSync } from 'node:fs';
import { attempt, UserError } from '../../common/user-error.ts';
import type { Download } from '../../submissions/download.ts';
import type { Marks } from '../reporter.ts';
import { counted, listed } from '../visible.ts';
import { type Form, formOf } from './forms.ts';
import { Sheet } from './sheet.ts';

const MOST_MIB = 64;

/** The teacher's own sheet, checked against a download. */
export interface Gradebook {
  readonly path: string;
  /** Gives the sheet, and what the teacher must still see to. */
  fill(marks: readonly Marks[], acceptsUndecided: boolean): { bytes: Buffer; remarks: string[] };
}

export function openGradebook(
  path: string,
  title: string | undefined,
  download: Download,
): Gradebook {
  const bytes = attempt(`read ${path}`, () =>
    statSync(path).size > MOST_MIB * 2 ** 20 ? undefined : readFileSync(path),
  );
  if (!bytes) throw new UserError(`${path} is over the limit of ${MOST_MIB} MiB`);
  const sheet = new Sheet(path, bytes);
  const { rows } = sheet;
  const form = attempt(`fill in ${path}`, () => checked(formOf(rows, title), rows, download));

  const decimalMark =
    rows
      .flat()
      .map((cell) => /^\d+([.,])\d+$/.exec(cell)?.[1])
      .find(Boolean) ?? (sheet.separator === ';' ? ',' : '.');
  const scaled = ({ mark, outOf }: Marks): string =>
    `${Math.round((100 * mark * (form.maximum ?? outOf)) / outOf) / 100}`.replace('.', decimalMark);
  return {
    path,
    fill(marks, acceptsUndecided) {
      const byId = new Map(marks.map((each) => [each.id, each]));
      const isOnSheet = ({ id }: Marks): boolean =>
        form.students.some((student) => student.id === id);
      const isInDoubt = ({ undecided }: Marks): boolean => undecided > 0 && !acceptsUndecided;
      const values = new Map(
        form.students.flatMap(({ row, id }): [number, string][] => {
          const own = byId.get(id);
          return own && !own.isUnusable && !isInDoubt(own) ? [[row, scaled(own)]] : [];
        }),
      );
      const lists: [string, readonly { name: string }[]][] = [
        [
          'Left blank, with undecided points',
          marks.filter((each) => isOnSheet(each) && isInDoubt(each)),
        ],
        [
          'Left blank, with a hand-in that could not be read',
          marks.filter((each) => isOnSheet(each) && each.isUnusable),
        ],
        ['On the sheet, but not in the download', form.students.filter(({ id }) => !byId.has(id))],
        ['In the download, but not on the sheet', marks.filter((each) => !isOnSheet(each))],
      ];
      const scale = form.maximum
        ? `out of ${form.maximum}`
        : 'unscaled, since the sheet has no maximum';
      const remarks = lists.flatMap(([heading, students]) =>
        students.length > 0
          ? `${heading}: ${listed(
              students.map(({ name }) => name),
              Infinity,
            )}`
          : [],
      );
      return {
        bytes: sheet.filledIn(form.column, values),
        remarks: [`The gradebook has ${counted(values.size, 'mark')}, ${scale}.`, ...remarks],
      };
    },
  };
}

function checked(
  form: Form | undefined,
  rows: readonly (readonly string[])[],
  { platform, submissions }: Download,
): Form {
  if (!form)
    throw new UserError("it is neither Moodle's grading worksheet nor Canvas's gradebook export");
  if (form.platform !== platform)
    throw new UserError(
      `it is ${form.platform}'s, but the download is ${platform ? `${platform}'s` : 'not, so it has no ids'}`,
    );
  const pairs = submissions.flatMap(({ id, name }) =>
    form.students
      .filter((student) => student.id === id)
      .map(({ row }) => ({ name, cells: rows[row] ?? [] })),
  );
  if (pairs.length === 0)
    throw new UserError(
      "none of its ids is in the download: is it another assignment's, or the download anonymous?",
    );

  // A team's number may happen to be a participant's too, and the mark would go to a stranger.
  const wordsOf = (text: string): string[] =>
    text
      .normalize('NFD')
      .toLowerCase()
      .match(/\p{L}{2,}/gu) ?? [];
  const agreeing = pairs.filter(({ name, cells }) =>
    wordsOf(name).some((word) => wordsOf(cells.slice(0, 2).join(' ')).includes(word)),
  );
  const isLegible = pairs.every(({ cells }) => !cells[1]?.includes('\ufffd'));
  if (platform === 'Moodle' && isLegible && 2 * agreeing.length < pairs.length) {
    throw new UserError(
      'its ids belong to other names than in the download: are these teams, or is it from another assignment?',
    );
  }
  return form;
}
