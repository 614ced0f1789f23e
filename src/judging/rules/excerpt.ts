import { legible } from '../../common/bytes.ts';
import { type ByteString, clip } from '../../common/text.ts';
import type { PlayExcerpt } from '../judge.ts';
import { specialKeyName } from './play.ts';
import type { Player } from './player.ts';
import { range } from './reading.ts';
import { lastMomentOf, type Moment } from './ruling.ts';

const KEPT = { short: { turns: 2, characters: 3000 }, whole: { turns: 1000, characters: 10_000 } };

/** The same turn after fewer entries, if the program then prints and ends just as it did. */
export async function shrunk(moment: Moment, player: Player): Promise<Moment> {
  const { play, turn } = moment;
  const entries = moment.shortcut?.();
  if (!entries || entries.length >= turn) return moment;
  const shorter = await player.replay(entries, play.seed);
  const end = turn < play.turns.length - 1 ? 'waiting' : play.end;
  const isSame = shorter.end === end && shorter.turns[entries.length] === play.turns[turn];
  return isSame ? lastMomentOf(shorter) : moment;
}

export function excerptOf({ play, turn, shown }: Moment, isWhole: boolean): PlayExcerpt {
  const kept = KEPT[isWhole ? 'whole' : 'short'];
  const last = Math.min(turn, play.turns.length - 1);
  // An entry that gets no reply is half of a move, or a pause that the program did not need.
  const spoken = range(last + 1).filter((index) => index === last || play.turns[index]?.trim());
  const from = spoken.at(-kept.turns) ?? 0;
  const earlier =
    shown && !isWhole ? shown.filter((each) => each < last) : range(last - from, from);
  const places = [...earlier, last];
  const hasEnded = last === play.turns.length - 1 && play.end !== 'waiting';
  const typed = play.entries.map(asShown);
  // A copy, since a slice of a string keeps all of a program's output alive.
  return structuredClone({
    seed: play.seed,
    isOwnSeed: play.isOwnSeed,
    entries: play.entries.slice(0, last),
    earlier: typed.slice(0, Math.max((places[0] ?? 0) - 1, 0)),
    turns: places.map((index, place) => {
      const skipped = typed.slice(places[place - 1] ?? index, Math.max(index - 1, 0));
      return {
        ...(skipped.length > 0 && { skipped }),
        typed: typed[index - 1],
        output: clip(play.turns[index] ?? '', kept.characters),
      };
    }),
    ...(hasEnded ? { end: play.end, signal: play.signal } : {}),
  });
}

function asShown(entry: ByteString): string {
  const name = entry && specialKeyName(entry);
  return name ? `(${name})` : legible(entry);
}
