import { readFileSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { isScalar, isSeq } from 'yaml';
import { attempt } from '../common/attempt.ts';
import { legible } from '../common/bytes.ts';
import { quoted } from '../common/text.ts';
import { UserError } from '../common/user-error.ts';
import { sourceText } from '../submissions/source-text.ts';

const MOST_KIB = 256;

/** The files that are named, from the course's folder. A value of several lines is the code itself. */
export function starterIn(node: unknown, coursePath: string): string {
  const values = (isSeq(node) ? node.items : [node]).map((item) => {
    if (!isScalar(item)) throw new UserError("starter takes a file's name, or a list of them");
    return String(item.value);
  });
  return values
    .map((value) => (value === '' || value.includes('\n') ? value : textOf(value, coursePath)))
    .join('\n');
}

function textOf(name: string, coursePath: string): string {
  const path = resolve(dirname(coursePath), name);
  return attempt(`read the starter code ${quoted(name)}`, () => {
    const stats = statSync(path);
    if (!stats.isFile() || stats.size > MOST_KIB * 1024)
      throw new Error(`it must be a file of at most ${MOST_KIB} KiB`);
    return `${legible(sourceText(readFileSync(path)))}\n`;
  });
}
