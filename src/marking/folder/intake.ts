import type { Openable } from '../../submissions/submission.ts';
import { isSuperseded, type Seat } from './enrol.ts';
import { keepHandIn, keptHandIn } from './hand-ins.ts';
import type { Enrolled } from './record.ts';
import type { Results } from './results.ts';

/** A student, once this run's download is in the folder. */
export interface Arrival {
  readonly student: Enrolled;
  readonly news: 'joined' | 'changed' | 'superseded' | 'same' | 'absent';
  /** What to judge, if no stored result will do. */
  readonly due?: { readonly checksum: string; load(): Openable };
}

export interface Intake {
  readonly folder: string;
  readonly results: Results;
  /** The download's name. */
  readonly from: string;
  readonly confines: boolean;
  readonly isCommand: boolean;
}

export async function arrivalOf({ student, submission }: Seat, intake: Intake): Promise<Arrival> {
  const { folder, results, from } = intake;
  const dueOf = (checksum?: string, home?: string, isStale = false): Arrival['due'] =>
    checksum && (isStale || !results.has(checksum))
      ? { checksum, load: () => keptHandIn(folder, { checksum, home }) }
      : undefined;
  const current = student.handIns.at(-1)?.checksum;
  if (!submission) return { student, news: 'absent', due: dueOf(current) };

  const { checksum, home } = await keepHandIn(folder, submission);
  const { attempt, notes, words } = submission;
  const received = { checksum, from, attempt };
  if (isSuperseded(received, student)) return { student, news: 'superseded', due: dueOf(current) };

  // Either may use files that the folder does not keep.
  const mayHaveChanged = intake.isCommand || (home !== undefined && !intake.confines);
  const last = student.handIns.at(-1);
  const isKnown = checksum === current && last?.from === from && last.attempt === attempt;
  const handIns = isKnown ? student.handIns : [...student.handIns, received];
  return {
    student: { ...student, notes, words, handIns, carried: undefined },
    news: current
      ? checksum === current
        ? 'same'
        : 'changed'
      : student.carried
        ? 'same'
        : 'joined',
    due: dueOf(checksum, home, mayHaveChanged),
  };
}
