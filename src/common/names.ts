// People's names, as a zip and a gradebook spell them.
import { folded, skeletonOf } from './text.ts';

/** All that code page 437 or Latin-1 makes of any bytes. */
const MISREAD = /^[\0-\xffƒΓΘΣΦΩαδεπστφⁿ₧∙√∞∩≈≡≤≥⌐⌠⌡─-■\ufffd]*$/u;

/** Whether `name` is `truth`, written in one code page and read in another. */
export function isGarbled(name: string, truth: string): boolean {
  const isPlain = (text: string): boolean => /^\p{ASCII}*$/u.test(text);
  if (folded(name) === folded(truth) || isPlain(truth) || !MISREAD.test(name)) return false;
  // Windows writes `?` or `_` for what its code page lacks.
  if (skeletonOf(name.replace(/[?_]/g, '\ufffd')) === skeletonOf(truth)) return true;
  // The second byte of a Chinese or Japanese letter may pass for ASCII.
  const partsIn = (text: string): number => folded(text).split(' ').length;
  return !isPlain(name) && !/[a-z]/i.test(truth) && partsIn(name) === partsIn(truth);
}

export function shareAName(one: string, other: string): boolean {
  // A lone Latin letter is an initial, but a Han one is a name.
  const wordsOf = (text: string): string[] =>
    folded(text)
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .match(/\p{L}{2,}|[^\P{L}a-z]/gu) ?? [];
  const lettersOf = (text: string): string => folded(text).replace(/[^\p{L}\p{N}]/gu, '');
  return (
    lettersOf(one) === lettersOf(other) ||
    wordsOf(one).some((word) => wordsOf(other).includes(word)) ||
    isGarbled(one, other) ||
    isGarbled(other, one)
  );
}

/** An anonymous download calls everyone by one word, such as "Participant". */
export function mayBeOnePerson(one: string, other: string): boolean {
  return shareAName(one, other) || /\s/.test(one) !== /\s/.test(other);
}
