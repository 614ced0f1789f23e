import { join } from 'shlex';
import { printable } from '../common/text.ts';
import type { Marked } from '../marking/mark.ts';
import type { Scheme } from '../marking/scheme.ts';

/** The command that judges this submission again, with `more` options. */
export function replayCommand({ student }: Marked, scheme: Scheme, ...more: string[]): string {
  return printable(join([...scheme.commandWords, ...more, ...student.words]));
}
