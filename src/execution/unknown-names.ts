// A linker names no line. This says in a sentence which name is missing, and where.

import { closestMatch } from 'leven';
import { codeOf, definitionOf } from './c-text.ts';
import type { Source } from './source.ts';

const MISSING = /undefined (?:reference to `|symbol: )_?(\w+)|^\s*"_(\w+)", referenced from/gm;
const USUAL =
  'printf scanf puts gets fgets getchar putchar rand srand time abs sqrt pow strlen strcmp strcpy malloc free exit system getch'.split(
    ' ',
  );
const MOST_NAMES = 3;

export function describeUnknownNames(log: string, { files }: Source): string[] {
  const codes = [...files].map(([file, text]) => ({ file, code: codeOf(text) }));
  const own = codes.flatMap(({ code }) =>
    [...code.matchAll(definitionOf('(\\w+)', 'g'))].map(([, name = '']) => name),
  );
  const placeOf = (name: string): string | undefined =>
    codes.flatMap(({ file, code }) => {
      const at = code.search(new RegExp(`\\b${name}\\s*\\(`));
      return at < 0 ? [] : `${file}:${code.slice(0, at).split('\n').length}`;
    })[0];
  const nearest = (name: string, among: readonly string[]): string | undefined =>
    among.find((each) => each !== name && each.toLowerCase() === name.toLowerCase()) ??
    closestMatch(
      name,
      among.filter((each) => each !== name && !/^(if|for|while|switch)$/.test(each)),
      { maxDistance: 2 },
    );

  const names = new Set([...log.matchAll(MISSING)].map(([, one, other]) => one ?? other ?? ''));
  return [...names].slice(0, MOST_NAMES).flatMap((name) => {
    if (name === 'main') {
      const meant = nearest(name, own);
      return meant
        ? `${placeOf(meant)}: error: there is no function main, where a program starts. Should ${meant} be main?`
        : `${codes[0]?.file}:1: error: there is no function main, where a program starts.`;
    }
    const [place, meant] = [placeOf(name), nearest(name, [...own, ...USUAL])];
    return place
      ? `${place}: error: there is no function ${name}.${meant ? ` Did you mean ${meant}?` : ''}`
      : [];
  });
}
