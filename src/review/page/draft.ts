import type { Based } from '../../classroom/markbook.ts';
import { isAlike } from '../../games/kit/course.ts';
import type { Entry } from '../../marking/decision.ts';
import { entryOf } from '../../marking/decision.ts';
import type { Detail, Typed } from '../protocol.ts';
import { keepTyped, typedOn } from './kept-drafts.ts';
import { decide, entriesOn, state, useStore } from './store.ts';

export interface Subject {
  readonly index: number;
  readonly detail: Detail;
}

type Fields = Pick<Typed, 'points' | 'comment' | 'files' | 'failure'>;

export interface Draft extends Fields {
  readonly saved: readonly Based[];
  readonly isUnsaved: boolean;
  /** Whether something else has been saved since the typing began. */
  readonly isOvertaken: boolean;
  type(fields: Partial<Fields>): void;
  /** What was typed stays if it fails, and so does what is typed meanwhile. */
  save(now: readonly Based[]): Promise<void>;
  /** Changes the saved lines, and leaves the form alone. */
  replace(now: readonly Based[]): Promise<unknown>;
  /** Lets the next save replace what was saved meanwhile. */
  insist(): void;
  discard(): void;
}

const underWay = new Set<string>();

/** What is typed into one form, until it is saved. With `isAnother`, the form adds to the saved lines. */
export function useDraft({ detail }: Subject, topic: string, isAnother = false): Draft {
  useStore();
  const { key } = detail;
  const saved = entriesOn(topic, detail);
  const shown = isAnother ? [] : saved;
  const blank: Typed = {
    points: `${shown.find((each) => typeof each.points === 'number')?.points ?? ''}`,
    comment: shown.flatMap((each) => each.comment.replaceAll('\n', ' ') || []).join('; '),
    over: saved,
  };
  const typed = typedOn(key, topic);
  const latest = (): Typed => typedOn(key, topic) ?? blank;
  const keep = (value: Typed | undefined): void => keepTyped(key, topic, value);
  const fieldsOf = ({ points, comment, files }: Typed): unknown => [points, comment, files];
  const was = isAnother ? saved : (typed?.over ?? saved);
  return {
    ...(typed ?? blank),
    saved,
    isUnsaved: typed !== undefined,
    isOvertaken: !isAlike(was.map(entryOf), saved.map(entryOf)),
    type(fields) {
      const next = { ...latest(), failure: undefined, ...fields };
      keep(isAlike(fieldsOf(next), fieldsOf(blank)) && !next.failure ? undefined : next);
    },
    async save(now) {
      if (underWay.has(key + topic)) return;
      underWay.add(key + topic);
      const failure = await decide([{ key, topic, was, now }]);
      underWay.delete(key + topic);
      const later = typedOn(key, topic);
      if (!later) return;
      if (failure) keep({ ...later, failure });
      else if (typed && isAlike(fieldsOf(later), fieldsOf(typed))) keep(undefined);
      else keep({ ...later, over: entriesOn(topic, state.details.get(key)) });
    },
    replace: (now) => decide([{ key, topic, was: saved, now }]),
    insist: () => keep({ ...latest(), over: saved, failure: undefined }),
    discard: () => keep(undefined),
  };
}

export function pointsIn({ points }: Pick<Fields, 'points'>): Entry['points'] {
  if (points.trim() === '') return undefined;
  const number = Number(points.replace(',', '.').replace('−', '-').replace('%', ''));
  return points.includes('%') ? `${number}%` : number;
}
