// Whether the decimals of a move count, in a program that reads them.
import { broken, type Ruling } from '../../../judging/rules/ruling.ts';
import type { Bound } from '../bounds.ts';
import { AXES, type Axis, moveName, withValue } from '../geometry.ts';
import type { Reply, Talk } from '../talk.ts';
import type { Outline } from './outlines.ts';

const HITS_TRIED = 4;

export async function findDecimalsFault(talk: Talk, first: Outline): Promise<Ruling | undefined> {
  const hits = first.answers.filter(
    ({ kind, point }) => kind === 'hit' && point.every(Number.isInteger),
  );
  const spoilt = await spoiltAmong(hits.slice(0, HITS_TRIED), talk);
  if (spoilt)
    return broken(
      `The move ${moveName(spoilt.point)} lies between two that hit, but its decimals get it another answer.`,
      spoilt.moment,
    );
  // The hit test alone may drop them.
  const ofHits = [...first.overlap, ...first.cover];
  for (const bounds of [[...first.fit, ...ofHits], first.cover.length > 0 ? ofHits : []])
    for (const asRead of [Math.trunc, Math.round])
      for (const axis of AXES) {
        const reply = droppingMoveAmong(bounds, axis, asRead);
        if (reply && !(hits[0] && (await tellsThemApart(talk, hits[0], axis))))
          return broken(
            `In the move ${moveName(reply.point)}, the decimals are dropped: it counts as ${asRead(reply.point[axis])}.`,
            reply.moment,
          );
      }
  return undefined;
}

/** Between two moves that hit alike, a third hits too, unless the program compares whole points. */
async function spoiltAmong(hits: readonly Reply[], talk: Talk): Promise<Reply | undefined> {
  const rows = await talk.player.each(hits, async ({ point: [x, y], phrase }) => {
    const between = await talk.first([x + 0.5, y + 0.5]);
    const next = await talk.first([x + 1, y + 1]);
    return next.phrase === phrase ? [{ between, isAlike: between.phrase === phrase }] : [];
  });
  const tried = rows.flat();
  return tried.length > 2 && !tried.some(({ isAlike }) => isAlike) ? tried[0]?.between : undefined;
}

/** A program that drops them has its bounds only where one whole number gives way to the next. */
function droppingMoveAmong(
  bounds: Bound[],
  axis: Axis,
  asRead: typeof Math.round,
): Reply | undefined {
  const own = bounds.filter(({ side, outside }) => outside && side.axis === axis);
  const isAtAWhole = ({ inside, outside = inside }: Bound): boolean =>
    asRead(inside.point[axis]) !== asRead(outside.point[axis]);
  if (own.length < 2 || !own.every(isAtAWhole)) return undefined;
  return own.map(({ inside }) => inside).find(({ point }) => !Number.isInteger(point[axis]));
}

/** A right program that counts touching on one side only has such bounds too, but its hits tell other sizes. */
async function tellsThemApart(talk: Talk, { point }: Reply, axis: Axis): Promise<boolean> {
  const sizes = await talk.player.each([0.1, 0.4], async (fraction) => {
    const { numbers } = await talk.first(withValue(point, axis, point[axis] + fraction));
    return `${numbers.filter((number) => Math.abs(number - point[axis]) > 1)}`;
  });
  return sizes[0] !== sizes[1];
}
