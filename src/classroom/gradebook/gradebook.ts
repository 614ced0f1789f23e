import { readFileSync, statSync } from 'node:fs';
import { attempt } from '../../common/attempt.ts';
import { shareAName } from '../../common/names.ts';
import { Sheet } from '../../common/sheet.ts';
import { UserError } from '../../common/user-error.ts';
import type { Platform } from '../../submissions/platforms/layout.ts';
import type { Person } from '../decisions/resolve.ts';
import { canvasForm } from './canvas.ts';
import type { Form } from './form.ts';
import { moodleForm } from './moodle.ts';

const MOST_MIB = 64;

/** The teacher's own sheet. */
export interface Gradebook {
  readonly path: string;
  readonly bytes: Buffer;
  readonly sheet: Sheet;
  readonly form: Form;
}

export function openGradebook(path: string, title: string | undefined): Gradebook {
  const bytes = attempt(`read ${path}`, () =>
    statSync(path).size > MOST_MIB * 2 ** 20 ? undefined : readFileSync(path),
  );
  if (!bytes) throw new UserError(`${path} is over the limit of ${MOST_MIB} MiB`);
  const sheet = new Sheet(path, bytes);
  const { rows } = sheet;
  const form = attempt(`fill in ${path}`, () => canvasForm(rows, title) ?? moodleForm(rows, title));
  if (!form)
    throw new UserError(
      `cannot fill in ${path}: it is neither Moodle's grading worksheet nor Canvas's gradebook export`,
    );
  return { path, bytes, sheet, form };
}

export function refuseMisfit(
  { path, sheet, form }: Gradebook,
  platform: Platform | undefined,
  students: readonly Person[],
): void {
  const refuse = (cause: string): never => {
    throw new UserError(`cannot fill in ${path}: ${cause}`);
  };
  if (form.platform !== platform)
    refuse(
      `it is ${form.platform}'s, but the download is ${platform ? `${platform}'s` : 'not, so it has no ids'}`,
    );
  const listed = new Map(form.students.map(({ id, name }) => [id, name]));
  const common = students.filter(({ id = '' }) => listed.has(id));
  if (common.length === 0)
    refuse(
      "none of its ids is in the download: is it another assignment's, or the download anonymous?",
    );

  // A team's number may happen to be a participant's too, and the mark would go to a stranger.
  const anonymous = sheet.rows[form.students[0]?.row ?? 0]?.find(Boolean)?.replace(/\s*\d+$/, '');
  const agreeing = common.filter(({ id = '', name }) => {
    const other = listed.get(id) ?? '';
    return (
      other === '' || other.includes('\ufffd') || shareAName(name, other) || name === anonymous
    );
  });
  if (platform === 'Moodle' && 2 * agreeing.length < common.length)
    refuse(
      'its ids belong to other names than in the download: are these teams, or is it from another assignment?',
    );
}
