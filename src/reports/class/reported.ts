import type { Enrolled } from '../../marking/folder/record.ts';
import type { Marked } from '../../marking/mark.ts';
import type { Scheme } from '../../marking/scheme.ts';
import { type Row, rowOf } from '../row.ts';
import { studentReport } from './student-report.ts';
import { reportViewOf, type Summary, summaryOf } from './view.ts';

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
  const row = rowOf(marked);
  return {
    ...{ student, row },
    summary: summaryOf(marked, row),
    report: studentReport(marked, scheme),
    view: JSON.stringify(reportViewOf(marked), (key, value) =>
      key === 'replay' ? undefined : value,
    ),
  };
}
