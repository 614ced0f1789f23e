// Whether the decimals of a move count.
import { type Bound, DECIMALS, endsOf, type Grain, WHOLE_NUMBERS } from '../bounds.ts';
import { AXES, withValue } from '../geometry.ts';
import type { Reply, Talk } from '../talk.ts';
import type { Board } from './board.ts';
import type { Target } from './target.ts';

export interface Decimals {
  readonly grain: Grain;
  /** A move whose decimals were read and then dropped. */
  readonly dropped?: { readonly reply: Reply; readonly readAs: number };
  /** A bound at which they were seen to count. */
  readonly used?: Bound;
}

/** A program that drops them has its bounds only where one whole number gives way to the next. */
export async function studyDecimals(
  talk: Talk,
  board: Board,
  target: Target | undefined,
): Promise<Decimals> {
  if (board.jam) return { grain: WHOLE_NUMBERS };
  const bounds = [board.bounds, target?.touch ?? [], target?.win ?? []]
    .flat()
    .filter(({ outside }) => outside);
  const hit = target?.answers.find(({ kind }) => kind === 'hit');
  for (const asRead of [Math.trunc, Math.round])
    for (const axis of AXES) {
      const own = bounds.filter(({ side }) => side.axis === axis);
      const isAtAWhole = (bound: Bound): boolean =>
        new Set(endsOf(bound, DECIMALS).map(asRead)).size > 1;
      const reply = own
        .map(({ inside }) => inside)
        .find(({ point }) => !Number.isInteger(point[axis]));
      if (!reply || own.length < 2 || !own.every(isAtAWhole)) continue;
      // So has a right program that counts touching on one side only, but its hits tell other sizes.
      const texts = await talk.player.each(hit ? [0.1, 0.4] : [], async (more) => {
        const { point } = hit as Reply;
        return (
          await talk.first(withValue(point, axis, Math.floor(point[axis]) + more))
        ).numbers.filter((number) => Math.abs(number - point[axis]) > 1);
      });
      if (new Set(texts.map(String)).size < 2)
        return {
          grain: { ...WHOLE_NUMBERS, asRead },
          dropped: { reply, readAs: asRead(reply.point[axis]) },
        };
    }
  return { grain: DECIMALS, used: bounds[0] };
}
