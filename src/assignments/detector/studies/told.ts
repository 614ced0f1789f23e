// The numbers that a program prints before the first move: guesses, for play to confirm.
import type { Play } from '../../../judging/rules/play.ts';
import { numbersIn } from '../../../judging/rules/reading.ts';
import { lastMomentOf, type Moment } from '../../../judging/rules/ruling.ts';
import { isSameSize, type Pair, turned } from '../geometry.ts';
import { ATTEMPTS, SUBJECTS } from '../hints.ts';
import type { Model } from '../model.ts';

type Subject = keyof typeof SUBJECTS;
type Untold = 'board' | 'detector';
type Mention = [Subject, number[]];

/** A size is given under its subject where the words beside it name that. */
export interface Told extends Partial<Record<Subject, Pair>> {
  /** Those that may be sizes. */
  readonly numbers: readonly number[];
  /** Every two of them that follow each other, and each as a square: the likeliest board first. */
  readonly pairs: readonly Pair[];
  readonly attempts: number | undefined;
  /** Where words say which side is which. */
  readonly firstSide: 'width' | 'height' | undefined;
  readonly moment: Moment;
}

const SUBJECT_NAMES = Object.keys(SUBJECTS) as Subject[];
const TOKEN = new RegExp(
  [/\d+(\.\d+)?/, ...Object.values(SUBJECTS), ATTEMPTS].map(({ source }) => source).join('|'),
  'gi',
);
const ATTEMPTS_TOLD = new RegExp(
  `(?<![\\d.x*] ?)\\b(\\d+) (?:${ATTEMPTS.source})|(?:${ATTEMPTS.source})[\\p{L} ]{0,12}[:= ]+(\\d+)\\b(?! ?(/|of))`,
  'iu',
);
const SIDE = /(width|wide|columns|geni|breite|ancho)|(height|high|rows|y[üu]ksek|h[öo]he|alto)/i;

/** The board of the handout's sample is known to be told width first. */
export function toldIn(opening: Play, sample: readonly number[]): Told {
  const text = opening.turns.map((turn, index) => turn + (opening.entries[index] ?? '')).join('\n');
  const [, before, after] = ATTEMPTS_TOLD.exec(text) ?? [];
  // A question's limits are no size, so what is told after the last answer comes first.
  const latest = opening.entries.length > 1 ? (opening.turns.at(-1) ?? '') : '';
  const mentions = mentionsIn(latest).filter(([, { length }]) => length === 2);
  const named = { ...sizesAmong(mentionsIn(text)), ...sizesAmong(mentions) };
  const [, width, height] = SIDE.exec(text) ?? [];
  const attempts = Number(before ?? after) || undefined;
  const numbers = numbersIn(text).filter((number) => number > 0);
  const sizes = numbers.filter((_number, at) => at !== numbers.lastIndexOf(attempts ?? 0));
  const neighbours = sizes.slice(1).map((second, at): Pair => [sizes[at] ?? 0, second]);
  const pairs = [...neighbours, ...sizes.map((side): Pair => [side, side])];
  pairs.sort((one, other) => Math.min(...other) - Math.min(...one));
  return {
    ...named,
    numbers: sizes,
    pairs: named.board ? [named.board, ...pairs] : pairs,
    attempts,
    firstSide: height ? 'height' : width || `${named.board}` === `${sample}` ? 'width' : undefined,
    moment: lastMomentOf(opening),
  };
}

/** Which of a model's sizes the program does not tell. */
export function untoldIn({ board, detector }: Model, { numbers, pairs }: Told): Untold[] {
  // An int that is halved loses the odd 1.
  const isTold = (size: number): boolean =>
    numbers.some((told) => isSameSize(told, size) || (told % 2 === 1 && told - 1 === size));
  const isBoard = (pair: Pair): boolean => [`${pair}`, `${turned(pair)}`].includes(`${board}`);
  const untold: Untold[] = detector.every(isTold) ? [] : ['detector'];
  return pairs.some(isBoard) ? untold : [...untold, 'board'];
}

const mentionsIn = (text: string): Mention[] => text.split('\n').flatMap(mentionsOn);

/** A line has each subject before its numbers, or each after them. */
function mentionsOn(line: string): Mention[] {
  const tokens = (line.match(TOKEN) ?? []).filter((token) => Number(token) !== 0);
  const isSubjectLast = /^\d/.test(tokens[0] ?? '') && /^\D/.test(tokens.at(-1) ?? '');
  const groups: { word: string; numbers: number[] }[] = [];
  for (const token of isSubjectLast ? tokens.toReversed() : tokens) {
    if (/^\d/.test(token)) groups.at(-1)?.numbers.push(Number(token));
    else groups.push({ word: token, numbers: [] });
  }
  return groups.flatMap(({ word, numbers }): Mention[] => {
    const subject = SUBJECT_NAMES.find((name) => SUBJECTS[name].test(word));
    const two = numbers.slice(0, 2);
    return subject && two.length > 0 ? [[subject, isSubjectLast ? two.toReversed() : two]] : [];
  });
}

/** Both sides at one mention, or a side at each, or else the one side of a square. */
function sizesAmong(mentions: readonly Mention[]): Partial<Record<Subject, Pair>> {
  return Object.fromEntries(
    SUBJECT_NAMES.flatMap((subject) => {
      const own = mentions.flatMap(([each, numbers]) => (each === subject ? [numbers] : []));
      const [width, height = width] = own.find(({ length }) => length === 2) ?? own.flat();
      return width ? [[subject, [width, height]]] : [];
    }),
  );
}
