import { readFileSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { attempt } from '../../common/attempt.ts';
import { legible } from '../../common/bytes.ts';
import { quoted } from '../../common/text.ts';
import { sourceText } from '../../submissions/source-text.ts';
import { textsIn } from './yaml-file.ts';

const MOST_KIB = 256;

/** The files that are named, from the course's folder. A value of several lines is the code itself. */
export function starterIn(node: unknown, coursePath: string): string {
  return textsIn('starter', node)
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
