import { suggests, withoutWordsOf } from './hints.ts';
import type { Reply } from './talk.ts';

export const KIND_NAMES = {
  invalid: 'refused',
  miss: 'taken for a miss',
  hit: 'taken for a partial hit',
  win: 'taken for a win',
  mishap: 'the end of the program',
  /** A reply with no news, or with a loss alone. */
  other: 'not answered',
};

export type Kind = keyof typeof KIND_NAMES;

/** The kind of each phrase with which a first move was answered. */
export type Phrasebook = ReadonlyMap<string, Kind>;

/** A reply, and what it means. */
export interface Answer extends Reply {
  readonly kind: Kind;
}

/** Of a reply that has the words of two, the earlier counts. */
const KINDS = ['invalid', 'win', 'hit', 'miss'] as const;
/** A reply has to hold this share of the words that only one kind has. */
const LEAST_SHARE = 0.6;

/** Whether the program noticed an overlap. */
export const touches = ({ kind }: Answer): boolean =>
  kind === 'hit' || kind === 'win' || kind === 'mishap';

export function answerOf(reply: Reply, phrasebook: Phrasebook): Answer {
  return { ...reply, kind: phrasebook.get(reply.phrase) ?? kindOfNew(reply, phrasebook) };
}

/** Later replies may say more than first ones, as when the attempts run low. */
function kindOfNew({ phrase, text, mishap, isOver }: Reply, phrasebook: Phrasebook): Kind {
  if (mishap) return 'mishap';
  const entries = [...phrasebook];
  const words = new Set(phrase.split(' '));
  const shareOf = (example: string, kind: Kind): number => {
    const others = entries.flatMap(([each, itsKind]) => (itsKind === kind ? [] : each));
    const own = withoutWordsOf(others.join(' '), example);
    return own.filter((word) => words.has(word)).length / (own.length || 1);
  };
  const knowsWin = entries.some(([, kind]) => kind === 'win');
  if (isOver && !knowsWin && suggests('win', text)) return 'win';

  const [likeliest] = KINDS.flatMap((kind) =>
    entries.flatMap(([example, its]) =>
      its === kind ? { kind, share: shareOf(example, kind) } : [],
    ),
  ).sort((one, other) => other.share - one.share);
  // An unknown win may share some words with a miss, but a last miss has them all.
  const leastShare = isOver && !knowsWin ? 1 : LEAST_SHARE;
  if (likeliest && likeliest.share >= leastShare) return likeliest.kind;
  return KINDS.find((kind) => suggests(kind, text)) ?? (isOver && !knowsWin ? 'win' : 'other');
}
