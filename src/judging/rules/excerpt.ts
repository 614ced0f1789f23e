import { legible } from '../../common/bytes.ts';
import { type ByteString, clip } from '../../common/text.ts';
import type { PlayExcerpt } from '../judge.ts';
import { specialKeyName } from './play.ts';
import { range } from './reading.ts';
import type { Moment } from './ruling.ts';

const KEPT = { short: { turns: 2, characters: 3000 }, whole: { turns: 1000, characters: 10_000 } };

export function excerptOf({ play, turn }: Moment, isWhole: boolean): PlayExcerpt {
  const kept = KEPT[isWhole ? 'whole' : 'short'];
  const last = Math.min(turn, play.turns.length - 1);
  // An entry that gets no reply is half of a move, or a pause that the program did not need.
  const spoken = range(last + 1).filter((index) => index === last || play.turns[index]?.trim());
  const first = spoken.at(-kept.turns) ?? 0;
  const hasEnded = last === play.turns.length - 1 && play.end !== 'waiting';
  const typed = play.entries.map(asShown);
  // A copy, since a slice of a string keeps all of a program's output alive.
  return structuredClone({
    seed: play.seed,
    isOwnSeed: play.isOwnSeed,
    entries: play.entries.slice(0, last),
    earlier: typed.slice(0, Math.max(first - 1, 0)),
    turns: range(last + 1 - first, first).map((index) => ({
      typed: typed[index - 1],
      output: clip(play.turns[index] ?? '', kept.characters),
    })),
    ...(hasEnded ? { end: play.end, signal: play.signal } : {}),
  });
}

function asShown(entry: ByteString): string {
  const name = entry && specialKeyName(entry);
  return name ? `(${name})` : legible(entry);
}
