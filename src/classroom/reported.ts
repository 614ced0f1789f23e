import type { Marked } from '../marking/mark.ts';
import type { Scheme } from '../marking/scheme.ts';
import { studentReport } from '../reports/class/student-report.ts';
import { reportViewOf, type Summary, summaryOf } from '../reports/class/view.ts';
import { type Row, rowOf } from '../reports/row.ts';
import type { Enrolled } from './record.ts';
import { handInOf } from './record.ts';

/** All that the outputs need of one student. */
export interface Reported {
  readonly student: Enrolled;
  readonly row: Row;
  readonly summary: Summary;
  readonly report: string;
  /** The report's view as JSON, which takes less memory than its objects. */
  readonly view: string;
}

export function reportedOf(student: Enrolled, marked: Marked, scheme: Scheme): Reported {
  const { lateness, uncompared, key } = student;
  const row = rowOf(marked, [
    ...(lateness ? [`late, by the sheet: ${lateness}`] : []),
    ...(uncompared ? [`not compared with the others: ${uncompared}`] : []),
  ]);
  return {
    ...{ student, row },
    summary: summaryOf(key, marked, row),
    report: studentReport(marked, scheme),
    view: JSON.stringify(reportViewOf(marked), (key, value) =>
      key === 'replay' ? undefined : value,
    ),
  };
}

/** The student as the record has one whose outputs are written. */
export function asShown({ student, row }: Reported): Enrolled {
  return {
    ...student,
    shown: { handIn: handInOf(student), mark: row.mark, isJudged: row.isJudged },
  };
}
