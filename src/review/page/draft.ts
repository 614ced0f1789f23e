import type { Entry } from '../../marking/decision.ts';
import { useRemembered } from '../../pages/remembered.ts';
import type { Detail } from '../protocol.ts';
import { decide, entriesOn } from './store.ts';

export interface Subject {
  readonly index: number;
  readonly detail: Detail;
}

interface Fields {
  readonly points: string;
  readonly comment: string;
}

interface Typed extends Fields {
  /** What was saved when the typing began. The save fails if that has changed since. */
  readonly over?: Entry[];
  readonly failure?: string;
}

export interface Draft extends Fields {
  readonly saved: readonly Entry[];
  readonly failure?: string;
  type(fields: Partial<Fields>): void;
  /** Gives whether it was saved. If not, what was typed stays. */
  save(now: Entry[]): Promise<boolean>;
}

/** What is typed into one form, until it is saved. With `isAnother`, the form adds to the saved lines. */
export function useDraft({ index, detail }: Subject, topic: string, isAnother = false): Draft {
  const [typed, setTyped] = useRemembered<Typed | undefined>(`draft ${index} ${topic}`, undefined);
  const saved = entriesOn(topic, detail);
  const shown = isAnother ? [] : saved;
  const { points, comment } = typed ?? {
    points: `${shown.find((each) => typeof each.points === 'number')?.points ?? ''}`,
    comment: shown.flatMap((each) => each.comment.replaceAll('\n', ' ') || []).join('; '),
  };
  const was = (!isAnother && typed?.over) || saved;
  return {
    ...{ points, comment, saved, failure: typed?.failure },
    type: (fields) => setTyped({ points, comment, over: was, ...fields }),
    async save(now) {
      const failure = await decide(index, [{ key: detail.key, topic, was, now }]);
      const isRemoval = isAnother && now.length < saved.length;
      setTyped(failure || isRemoval ? { points, comment, failure } : undefined);
      return !failure;
    },
  };
}

export function pointsIn({ points }: Fields): number | undefined {
  return points.trim() === '' ? undefined : Number(points.replace(',', '.').replace('−', '-'));
}
