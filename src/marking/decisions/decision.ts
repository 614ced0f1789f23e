/** One line of the teacher's `decisions.csv`. */
export interface Decision {
  /** A `version` says which of a hand-in's programs counts. */
  readonly kind: 'rule' | 'adjust' | 'version' | 'comment';
  /** A rule's or a case's name, `adjust`, a source's name, or nothing. */
  readonly rule: string;
  readonly points?: number;
  readonly comment: string;
  /** Whether the hand-in has changed since it was made. */
  readonly isOutdated?: boolean;
}

export const ADJUST = 'adjust';
