// The class as the page gets it.

import type { Markbook } from '../classroom/markbook.ts';
import type { Enrolled } from '../classroom/record.ts';
import { entryOf } from '../marking/decision.ts';
import { reportViewOf } from '../reports/class/view.ts';
import type { Detail, Update } from './protocol.ts';

const MOST_COMMENTS = 200;

export function detailOf(markbook: Markbook, student: Enrolled): Detail {
  const marked = markbook.markedOf(student);
  return {
    key: student.key,
    report: reportViewOf(marked),
    decisions: markbook.decisionsOf(student).map((each) => {
      const { kind, isOutdated, wasOutOf, basis } = each;
      return { ...entryOf(each), kind, isOutdated, wasOutOf, basis };
    }),
    versions: marked.versions,
    main: marked.version.name,
  };
}

export function changesSince(
  { decided, seats, revision }: Markbook,
  known: number,
): Pick<Update, 'revision' | 'students' | 'comments'> {
  const counts = new Map<string, number>();
  for (const { comment } of [...decided.values()].flat())
    if (comment) counts.set(comment, (counts.get(comment) ?? 0) + 1);
  const commonest = [...counts].sort(([, one], [, other]) => other - one);
  return {
    revision,
    students: seats.flatMap((seat, index) =>
      seat.revision > known ? [[index, seat.reported.summary] as const] : [],
    ),
    comments: commonest.slice(0, MOST_COMMENTS).map(([comment]) => comment),
  };
}
