// What the phrases of the first moves mean: by where they come, and by what they do to the next move.
import { countWhere } from '../../../judging/rules/reading.ts';
import { AXES, boxAround, contains, widthOf, type Zone } from '../geometry.ts';
import { likeness, suggests, withoutWordsOf } from '../hints.ts';
import type { Kind, Phrasebook } from '../kinds.ts';
import type { Reply, Talk } from '../talk.ts';
import type { Board } from './board.ts';

/** The valid first moves that were tried so far. */
export interface Sample {
  readonly talk: Talk;
  readonly board: Board;
  readonly replies: readonly Reply[];
}

/** A phrase with a larger share of the board is a miss, whatever it says. */
const OVERWHELMING = 0.85;
/** Of the board's width or height. Hints at the direction stretch further than hits do. */
const WIDEST_HITS = 0.8;
const ALIKE = 0.5;
const MOST_PHRASES = 40;
const WITNESSES = 8;

/** The first reply with each phrase. */
export function examplesIn({ replies }: Sample): Reply[] {
  const byPhrase = new Map<string, Reply>();
  for (const reply of replies) if (!byPhrase.has(reply.phrase)) byPhrase.set(reply.phrase, reply);
  return [...byPhrase.values()].slice(0, MOST_PHRASES);
}

export function boxOf({ phrase }: Reply, { replies }: Sample): Zone {
  return boxAround(replies.flatMap((each) => (each.phrase === phrase ? [each.point] : [])));
}

/** The commonest phrase that changes nothing. On a small board, hits may be commoner. */
export async function findMiss(sample: Sample): Promise<Reply> {
  const shareOf = ({ phrase }: Reply): number =>
    countWhere(sample.replies, (each) => each.phrase === phrase) / sample.replies.length;
  const examples = examplesIn(sample).sort((one, other) => shareOf(other) - shareOf(one));
  const [usual = sample.board.core] = examples;
  const idle: Reply[] = [];
  for (const reply of shareOf(usual) > OVERWHELMING ? [] : examples)
    if (reply.isOver === usual.isOver && !(await halvesDetector(reply, sample))) idle.push(reply);
  const isNamed = ({ text }: Reply): boolean => suggests('miss', text) && !suggests('hit', text);
  return idle.find(isNamed) ?? (isNamed(usual) ? usual : (idle[0] ?? usual));
}

/** With `isLastWord`, the scan is over, and a hit that changes nothing is guessed at. */
export async function phrasebookOf(
  sample: Sample,
  miss: Reply,
  isLastWord: boolean,
): Promise<Phrasebook> {
  const { board, talk } = sample;
  const others = examplesIn(sample).filter(({ phrase }) => phrase !== miss.phrase);
  const kinds = new Map<Reply, Kind | undefined>();
  for (const reply of others) kinds.set(reply, await kindOf(reply, miss, sample));
  const having = (...wanted: (Kind | undefined)[]): Reply[] =>
    others.filter((reply) => wanted.includes(kinds.get(reply)));
  const isLike = (one: Reply, other: Reply): boolean =>
    likeness(one.phrase, other.phrase, talk.prompt) > ALIKE;
  const isCompact = (reply: Reply): boolean =>
    AXES.every(
      (axis) => widthOf(boxOf(reply, sample)[axis]) < WIDEST_HITS * widthOf(board.zone[axis]),
    );

  // A hit may end the game too, but the wins lie within the hits.
  const unsure = having('hit').length > 0 ? [] : having('win', undefined).filter(isCompact);
  for (const outer of unsure)
    for (const inner of unsure) {
      const isWithin =
        inner !== outer && inner.isOver && contains(boxOf(outer, sample), inner.point);
      if (isWithin && !contains(boxOf(inner, sample), outer.point) && (outer.isOver || isLastWord))
        kinds.set(outer, 'hit').set(inner, 'win');
    }

  const [hit] = having('hit');
  for (const reply of having(undefined)) {
    const isHit = hit ? isLike(reply, hit) && !isLike(reply, miss) : isLastWord && isCompact(reply);
    kinds.set(reply, isHit ? 'hit' : 'miss');
  }
  const phrasebook = new Map<string, Kind>(board.refusals.map((phrase) => [phrase, 'invalid']));
  for (const reply of [miss, ...others]) phrasebook.set(reply.phrase, kinds.get(reply) ?? 'miss');
  return phrasebook;
}

async function kindOf(reply: Reply, miss: Reply, sample: Sample): Promise<Kind | undefined> {
  const says = (kind: 'hit' | 'win' | 'invalid'): boolean =>
    suggests(kind, reply.text) && !suggests(kind, miss.text);
  if (reply.mishap) return 'mishap';
  if (reply.isOver && !miss.isOver) return says('hit') && !says('win') ? 'hit' : 'win';
  const halves = (await halvesDetector(reply, sample)) && !(await halvesDetector(miss, sample));
  if (halves || (await narrowsItsZone(reply, miss, sample))) return 'hit';
  if (says('hit')) return 'hit';
  if (says('win')) return 'win';
  if (withoutWordsOf(sample.talk.prompt, reply.phrase).length === 0) return 'other';
  if (suggests('miss', reply.text)) return 'miss';
  return says('invalid') ? 'invalid' : undefined;
}

/** A halved detector fits nearer to the edge, and the same move tells other sizes. */
function halvesDetector(reply: Reply, { talk, board, replies }: Sample): Promise<boolean> {
  const { point, phrase, numbers, isOver } = reply;
  return talk.player.recall(`halves ${phrase}`, async () => {
    if (isOver) return false;
    for (const { outside } of board.bounds) {
      const after = outside && (await talk.last([point, outside.point]));
      if (after && replies.some((each) => each.phrase === after.phrase)) return true;
    }
    const again = (await talk.last([point, point]))?.numbers ?? [];
    return numbers.some(
      (size) => size > 4 && again.includes(size / 2) && !numbers.includes(size / 2),
    );
  });
}

/** After a hit, some moves that would have hit no longer do. After a miss they still would. */
function narrowsItsZone(reply: Reply, miss: Reply, { talk, replies }: Sample): Promise<boolean> {
  const { phrase, isOver } = reply;
  const alike = replies.filter((each) => each.phrase === phrase && !isOver).slice(0, WITNESSES);
  return talk.player.recall(`narrows ${phrase} ${alike.length}`, async () => {
    const staysAfter = ({ point }: Reply): Promise<boolean[]> =>
      talk.player.each(
        alike,
        async (each) => (await talk.last([point, each.point]))?.phrase === phrase,
      );
    const [afterIt, afterMiss] = [await staysAfter(reply), await staysAfter(miss)];
    return afterIt.some((stays, index) => !stays && afterMiss[index]);
  });
}
