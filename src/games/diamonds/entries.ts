import type { Scan } from '../game.ts';
import { DIRECTIONS, DOWN, LEFT, RIGHT, UP } from '../kit/grid.ts';

// biome-ignore lint/suspicious/noControlCharactersInRegex: an arrow key starts with ESC
const KEY = /[wasdWASD]|\x1b[[O][A-D]/g;
const ARROWS = new Map([
  ['A', UP],
  ['B', DOWN],
  ['C', RIGHT],
  ['D', LEFT],
]);

/** Turns each move on the line into w, a, s or d, and leaves any other word whole. */
export function scanLine(line: string): Scan {
  return { entries: (line.match(/[^\s,;]+/g) ?? []).flatMap(entriesOfWord), rest: '' };
}

function entriesOfWord(word: string): string[] {
  const named = DIRECTIONS.find(({ name }) => name === word.toLowerCase());
  if (named) return [named.key];

  const keys = word.match(KEY) ?? [];
  if (keys.join('') !== word) return [word];
  return keys.map((key) => ARROWS.get(key.slice(2))?.key ?? key.toLowerCase());
}
