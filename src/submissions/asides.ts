// Files with a `main` of their own that are plainly not what the student meant to hand in.

import { utf8Bytes } from '../common/bytes.ts';
import { codeOf, definitionOf, withoutComments } from '../execution/c-text.ts';
import type { Source } from '../execution/source.ts';
import { PROGRAM_NAME } from './roll.ts';

/** Of the size of the largest program beside it. */
const SMALL = 1 / 4;
const READS = /\b(f?scanf(_s)?|f?gets|f?getc|getchar|_?getche?|getline|cin|read)\b/;
const TRIAL_NAME = /test|try|scratch|te?mp|hello|deneme|prueba/i;

/** Why each is set aside, by its name. A doubtful one stays a version, so the teacher is asked. */
export function asidesAmong(sources: readonly Source[], starter: string): Map<string, string> {
  if (sources.length < 2) return new Map();
  const given = squeezed(utf8Bytes(starter));
  const isStarter = ({ files }: Source): boolean =>
    given !== '' && [...files.values()].every((text) => given.includes(squeezed(text)));
  const own = sources.filter((source) => !isStarter(source));
  const largest = Math.max(...own.map((source) => reachedCode(source).length));
  const isSmallTest = (source: Source): boolean => {
    const [code, name] = [reachedCode(source), source.name.replace(/.*\//, '')];
    const isNoGame = TRIAL_NAME.test(name) || (!READS.test(code) && !PROGRAM_NAME.test(name));
    return isNoGame && code.length < SMALL * largest;
  };
  return new Map(
    sources.flatMap((source): [string, string][] => {
      if (own.length > 0 && isStarter(source)) return [[source.name, 'the starter code']];
      return isSmallTest(source) ? [[source.name, 'a small test']] : [];
    }),
  );
}

const squeezed = (text: string): string => withoutComments(text).replace(/\s+/g, '');

/** Its other files count too, unless it neither includes them nor calls into them. */
function reachedCode({ name, files }: Source): string {
  const main = files.get(name) ?? '';
  const others = [...files]
    .flatMap(([file, text]) => (file === name ? [] : codeOf(text)))
    .join('\n');
  const called = new Set(codeOf(main).match(/\b(?!(if|for|while|switch|main)\b)\w+(?=\s*\()/g));
  const isLinked =
    /#\s*include\s*"/.test(main) || [...called].some((each) => definitionOf(each).test(others));
  return `${codeOf(main)} ${isLinked ? others : ''}`.replace(/\s+/g, ' ');
}
