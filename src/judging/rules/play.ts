import { legible } from '../../common/bytes.ts';
import { type ByteString, quoted } from '../../common/text.ts';

/** One run of a program, split where it read. */
export interface Play {
  readonly seed: number;
  readonly isOwnSeed?: boolean;
  readonly entries: readonly ByteString[];
  /** What it printed first, and then its reply to each entry that it took. */
  readonly turns: readonly string[];
  /** After the last turn, it waited for more, or else this. */
  readonly end: 'waiting' | 'exit' | 'crash' | 'hang' | 'flood';
  readonly signal: string | null;
}

export const isWaiting = ({ end }: Play): boolean => end === 'waiting';

export const lastTurnOf = ({ turns }: Play): string => turns.at(-1) ?? '';

/** Whether it stopped in a way that no game should. */
export function isMishap(end: string | undefined): boolean {
  return end === 'crash' || end === 'hang' || end === 'flood';
}

export function describeEnd(end: string | undefined): string {
  const words = { crash: 'crashes', hang: 'hangs', flood: 'prints without end' };
  return words[end as keyof typeof words] ?? 'ends the game';
}

/** A sentence on a play that stopped too soon, with the slip that it suggests. */
export function describeStop({ entries, turns, end, signal }: Play): string {
  const how = end === 'exit' ? 'ends' : describeEnd(end);
  const last = entries[turns.length - 2];
  if (last === undefined) return `The program ${how} before it reads any input.`;
  if (signal === 'SIGSEGV' && turns.at(-1)?.trim() === '')
    return `The program crashes as soon as it reads ${entryName(last)}. Is an & missing in scanf?`;
  const advice = ['hang', 'flood'].includes(end) ? ': a loop neither ends nor reads again' : '';
  return `The program ${how} after it reads ${entryName(last)}${advice}.`;
}

const ARROWS = ['up', 'down', 'left', 'right'];
const ARROW_CODES = [
  ['\xe0H', '\xe0P', '\xe0K', '\xe0M'],
  ['\x1b[A', '\x1b[B', '\x1b[D', '\x1b[C'],
];

/** The name of a key that types no letter. */
export function specialKeyName(entry: ByteString): string | undefined {
  if (entry === '') return 'Enter';
  return ARROWS.find((_name, index) => ARROW_CODES.some((codes) => codes[index] === entry));
}

export function entryName(entry: ByteString): string {
  return specialKeyName(entry) ?? quoted(legible(entry));
}
