/** One line of the teacher's `decisions.csv`. */
export interface Decision {
  /** A `version` says which of a hand-in's programs counts, and a `mend` puts a mended copy in its place. */
  readonly kind: 'rule' | 'adjust' | 'version' | 'mend' | 'comment';
  /** A rule's or a case's name, `adjust`, a source's name, a mend's name, or nothing. */
  readonly rule: string;
  readonly points?: number;
  readonly comment: string;
  /** Whether the hand-in has changed since it was made. */
  readonly isOutdated?: boolean;
  /** A mend of an earlier hand-in must not hide the new one. */
  readonly isSetAside?: boolean;
}

export const ADJUST = 'adjust';
export const MEND_NAME = /^mend-[\da-f]{10}$/;

/** What a decision is about. A student has one mend and one version, whatever their names. */
export function topicOf({ kind, rule }: Pick<Decision, 'kind' | 'rule'>): string {
  return kind === 'rule' ? `rule ${rule}` : kind;
}
