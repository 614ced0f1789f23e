// Which key moves the piece which way.
import { DIRECTIONS, type Direction, isSameCell, shifted } from '../../../games/kit/grid.ts';
import type { Player } from '../player.ts';
import { lastMomentOf } from '../ruling.ts';
import type { Grid } from './grid-reader.ts';
import { isAtEdge, opposite } from './routes.ts';
import { type Outcome, type Outset, pieceOn, type View } from './walker.ts';

/** Where one key took the piece. */
export interface Effect extends Outcome {
  readonly key: string;
}

export type Keys = ReadonlyMap<Direction, string>;

export const directionOf = ({ from, at }: Effect): Direction | undefined =>
  at && DIRECTIONS.find(({ offset }) => isSameCell(shifted(from, offset), at));

export function keysAmong(effects: readonly Effect[]): Keys {
  return new Map(
    DIRECTIONS.flatMap((direction): [Direction, string][] => {
      const own = effects.filter((each) => directionOf(each) === direction);
      const effect = own.find(({ key }) => key === direction.key) ?? own[0];
      return effect ? [[direction, effect.key]] : [];
    }),
  );
}

/** Tries more and more keys until four work. Something next to the start may hide one, so several games are tried. */
export async function learnKeys(
  player: Player,
  view: View,
  outsets: readonly Outset[],
  candidates: readonly (readonly string[])[],
  choose: (effects: readonly Effect[]) => Keys = keysAmong,
): Promise<{ keys: Keys; effects: Effect[] }> {
  const effects: Effect[] = [];
  for (const keys of candidates)
    for (const outset of outsets) {
      const tryAfter = async (lead: readonly string[]): Promise<void> => {
        const tryKey = (key: string): Promise<Effect> => effectOf(key, lead, player, view, outset);
        if (choose(effects).size < 4) effects.push(...(await player.each(keys, tryKey)));
      };
      await tryAfter([]);
      // From a start at the edge, a key shows only after a step inward, and only on a cell with no trail.
      const inward = DIRECTIONS.filter((way) =>
        isAtEdge(view.reader.layout, outset.start, way),
      ).flatMap((way) => choose(effects).get(opposite(way)) ?? []);
      if (inward.length > 0) await tryAfter(inward);
      if (inward.length > 1) await tryAfter(inward.toReversed());
    }
  return { keys: choose(effects), effects };
}

async function effectOf(
  key: string,
  lead: readonly string[],
  player: Player,
  view: View,
  { opening, seed, start }: Outset,
): Promise<Effect> {
  const typed = [...lead, key].flatMap((each) => [each, ...view.padding]);
  const play = await player.play([...opening, ...typed], seed);
  const size = 1 + view.padding.length;
  const gridAfter = (keys: number): Grid | undefined => {
    const last = opening.length + keys * size;
    const turns = play.turns.slice(keys === 0 ? last : last - size + 1, last + 1);
    return view.reader.gridIn(turns.join('\n'));
  };
  let from = start;
  for (const done of lead.keys())
    from = pieceOn(gridAfter(done + 1), view, [from], gridAfter(done)) ?? from;
  const before = gridAfter(lead.length) ?? [{ ...from, symbol: view.piece }];
  const at = pieceOn(gridAfter(lead.length + 1), view, [from], before);
  return {
    key,
    from,
    at,
    end: play.end === 'waiting' ? undefined : play.end,
    moment: lastMomentOf(play),
  };
}
