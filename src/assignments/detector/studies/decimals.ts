// Whether the decimals of a move count.
import { type Bound, DECIMALS, endsOf, type Grain, WHOLE_NUMBERS } from '../bounds.ts';
import { AXES, type Axis, withValue } from '../geometry.ts';
import type { Reply, Talk } from '../talk.ts';
import type { Board } from './board.ts';
import type { Scan } from './scan.ts';
import type { Target } from './target.ts';

export interface Decimals {
  readonly grain: Grain;
  /** A move whose decimals were read and then dropped. */
  readonly dropped?: { readonly reply: Reply; readonly readAs: number };
  /** A bound at which they were seen to count. */
  readonly used?: Bound;
}

const HITS_TRIED = 4;

/** A program that drops them has its bounds only where one whole number gives way to the next. */
export async function studyDecimals(
  talk: Talk,
  board: Board,
  target: Target | undefined,
): Promise<Decimals> {
  if (board.jam) return { grain: WHOLE_NUMBERS };
  const seen = (bounds: readonly Bound[] = []): Bound[] => bounds.filter(({ outside }) => outside);
  const ofHits = [...seen(target?.touch), ...seen(target?.win)];
  const all = [...seen(board.bounds), ...ofHits];
  const hit = target?.answers.find(({ kind }) => kind === 'hit');
  // The hit test alone may drop them.
  for (const bounds of seen(target?.win).length > 0 ? [all, ofHits] : [all])
    for (const asRead of [Math.trunc, Math.round])
      for (const axis of AXES) {
        const reply = droppingMoveAmong(bounds, axis, asRead);
        if (reply && !(hit && (await tellsThemApart(talk, hit, axis))))
          return {
            grain: { ...WHOLE_NUMBERS, asRead },
            dropped: { reply, readAs: asRead(reply.point[axis]) },
          };
      }
  return { grain: DECIMALS, used: all[0] };
}

/** Between two moves that hit alike, a third hits too, unless the program compares whole points. */
export async function findSpoiltHit(
  talk: Talk,
  { replies, phrasebook }: Scan,
): Promise<Reply | undefined> {
  const hits = replies.filter(
    (each) => phrasebook.get(each.phrase) === 'hit' && each.point.every(Number.isInteger),
  );
  const rows = await talk.player.each(
    hits.slice(0, HITS_TRIED),
    async ({ point: [x, y], phrase }) => {
      const [between, next] = [
        await talk.first([x + 0.5, y + 0.5]),
        await talk.first([x + 1, y + 1]),
      ];
      return next.phrase === phrase ? [{ between, isAlike: between.phrase === phrase }] : [];
    },
  );
  const tried = rows.flat();
  return tried.length > 2 && !tried.some(({ isAlike }) => isAlike) ? tried[0]?.between : undefined;
}

function droppingMoveAmong(
  bounds: readonly Bound[],
  axis: Axis,
  asRead: Grain['asRead'],
): Reply | undefined {
  const own = bounds.filter(({ side }) => side.axis === axis);
  const isAtAWhole = (bound: Bound): boolean =>
    new Set(endsOf(bound, DECIMALS).map(asRead)).size > 1;
  if (own.length < 2 || !own.every(isAtAWhole)) return undefined;
  return own.map(({ inside }) => inside).find(({ point }) => !Number.isInteger(point[axis]));
}

/** A right program that counts touching on one side only has such bounds too, but its hits tell other sizes. */
async function tellsThemApart(talk: Talk, { point }: Reply, axis: Axis): Promise<boolean> {
  const sizes = await talk.player.each([0.1, 0.4], async (fraction) => {
    const { numbers } = await talk.first(
      withValue(point, axis, Math.floor(point[axis]) + fraction),
    );
    return `${numbers.filter((number) => Math.abs(number - point[axis]) > 1)}`;
  });
  return sizes[0] !== sizes[1];
}
