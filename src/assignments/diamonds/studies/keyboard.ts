import { utf8Bytes } from '../../../common/bytes.ts';
import type { Play } from '../../../judging/rules/play.ts';
import type { Player } from '../../../judging/rules/player.ts';
import { wordsIn } from '../../../judging/rules/reading.ts';

const arrows = (lead: string, codes: string): string[] => [...codes].map((code) => lead + code);

export const PC_ARROWS = arrows('\xe0', 'HPKM');

/** Sets of four keys that belong together, the commonest first. */
export const FAMILIES: readonly (readonly string[])[] = [
  ...'wsad WSAD 8246 1234 0123 5213 udlr UDLR ikjl kjhl zsqd nswe NSWE nsoe oulr hbgd gdlp cbed'
    .split(' ')
    .map((keys) => [...keys]),
  PC_ARROWS,
  arrows('\x1b[', 'ABDC'),
  ...[
    'up down left right',
    'UP DOWN LEFT RIGHT',
    'north south west east',
    'yukari asagi sol sag',
    'arriba abajo izquierda derecha',
    'cima baixo esquerda direita',
    'haut bas gauche droite',
    'hoch runter links rechts',
  ].map((words) => words.split(' ')),
];

const SINGLE_KEYS = [...'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789^<>+-*/.,;'];
const DIGITS = [...'0123456789'];
const MOST_WORDS = 60;

/** The keys to try on one program: a few, those of one character, and all. */
export interface Keyboard {
  readonly likeliest: readonly string[];
  readonly singles: readonly string[];
  readonly all: readonly string[];
}

/** `scanf("%d")` never gets past a letter, and each such run would spend the budget for hangs. */
export async function keyboardAfter(player: Player, play: Play): Promise<Keyboard> {
  const { entries, seed, turns } = play;
  const endsIn = async (key: string, ...ends: string[]): Promise<boolean> =>
    ends.includes((await player.play([...entries, key], seed)).end);
  const spins = (await endsIn('w', 'hang', 'flood')) && (await endsIn('d', 'hang', 'flood'));
  return spins || (await endsIn('1', 'crash'))
    ? { likeliest: [...'123468'], singles: DIGITS, all: DIGITS }
    : { likeliest: [...'wsad'], singles: SINGLE_KEYS, all: likelyKeys(turns.join('\n')) };
}

/** Every key worth trying. A program's own words come last, since it often names its keys. */
function likelyKeys(opening: string): string[] {
  const own = [...new Set(wordsIn(opening).reverse())].slice(0, MOST_WORDS);
  const words = own.flatMap((word) => [word, word.toLowerCase()]).map(utf8Bytes);
  const letters = FAMILIES.flat().filter((key) => key.length === 1);
  return [...new Set([...letters, ...SINGLE_KEYS, ...FAMILIES.flat(), ...words])];
}
