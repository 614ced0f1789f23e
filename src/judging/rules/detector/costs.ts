// A move's cost is counted in the misses that are still allowed after it.
import { ifKnown } from '../finding.ts';
import { numbersIn, range } from '../reading.ts';
import type { Board } from './board.ts';
import { hitAfterHit } from './model.ts';
import type { DetectorStudy } from './study.ts';
import type { Point, Reply } from './talk.ts';

const LONGEST_CHAIN = 40;

/** A number in the replies to misses, and by how much each miss changes it. */
interface Counter {
  readonly first: number;
  readonly step: number;
}

export function missesAfter(
  { talk, usual, attempts = 30 }: Board,
  moves: readonly Point[],
): Promise<Reply[]> {
  return talk.play([...moves, ...range(attempts + 5).map(() => usual.point)]);
}

/** How many misses end the game after these moves. */
export async function lifeAfter(
  board: Board,
  moves: readonly Point[],
): Promise<{ left: number; last: Reply }> {
  const replies = await missesAfter(board, moves);
  const last = replies.at(-1) as Reply;
  return { left: last.isOver ? replies.length - moves.length : Infinity, last };
}

/**
 * In a game that no number of misses ends: whether the misses are counted, by a number or a row of stars,
 * or only the partial hits.
 */
export async function whatIsCounted(study: DetectorStudy): Promise<'misses' | 'hits' | undefined> {
  const kinds = await study.kinds();
  const { talk, usual, grain } = kinds.board;
  if ((await talk.last([usual.point, usual.point]))?.text !== usual.text) return 'misses';
  const hit = kinds.hit ?? (await ifKnown(kinds.findHit()));
  const afterHit = hit && (await talk.last([hit.point, usual.point]));
  if (afterHit && afterHit.text !== usual.text) return 'hits';
  const fit = await ifKnown(study.fitted());
  const last = fit && (await talk.play(hitAfterHit(fit.model, LONGEST_CHAIN, grain))).at(-1);
  return last?.isOver && !last.mishap && !kinds.soundsLikeWin(last) ? 'hits' : undefined;
}

export function countersIn(replies: readonly Reply[]): Counter[] {
  const [one = [], two = [], three] = replies
    .filter(({ isOver }) => !isOver)
    .slice(0, 3)
    .map(({ text }) => numbersIn(text));
  return one.flatMap((first, index) => {
    const step = (two[index] ?? first) - first;
    const isSteady = three?.length !== one.length || three[index] === first + 2 * step;
    return two.length === one.length &&
      Number.isInteger(first) &&
      Number.isInteger(step) &&
      step !== 0 &&
      isSteady
      ? [{ first, step }]
      : [];
  });
}
