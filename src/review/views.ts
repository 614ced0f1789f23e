// The class as the page gets it.

import type { Markbook } from '../classroom/markbook.ts';
import type { Enrolled } from '../classroom/record.ts';
import { folded, inert, printable } from '../common/text.ts';
import { entryOf } from '../marking/decision.ts';
import { reportViewOf } from '../reports/class/view.ts';
import { gistOfDecision } from '../reports/decided.ts';
import type { Detail, Phrases, Update } from './protocol.ts';

const MOST_COMMENTS = 200;

export function detailOf(markbook: Markbook, student: Enrolled): Detail {
  const marked = markbook.markedOf(student);
  return {
    key: student.key,
    common: marked.decisions
      .filter(
        ({ kind, isForEveryone, isSetAside }) => kind === 'adjust' && isForEveryone && !isSetAside,
      )
      .map(entryOf),
    report: reportViewOf(marked),
    decisions: markbook.decisionsOf(student).map((each) => {
      const { kind, isOutdated, wasOutOf, basis, side } = each;
      return { ...entryOf(each), kind, isOutdated, wasOutOf, basis, side };
    }),
    versions: marked.versions,
    main: marked.version.name,
  };
}

export function changesSince(
  { decided, seats, revision, vanished, folder }: Markbook,
  known: number,
): Pick<Update, 'revision' | 'students' | 'comments' | 'vanished'> {
  const counts = new Map<string, number>();
  for (const { comment } of [...decided.values()].flat())
    if (comment) counts.set(comment, (counts.get(comment) ?? 0) + 1);
  const commonest = [...counts].sort(([, one], [, other]) => other - one);
  const names = new Map(folder.record.students.map(({ key, name }) => [key, name]));
  return {
    revision,
    vanished: vanished.map((memo) =>
      inert(`${names.get(memo.key) ?? 'Everyone'}: ${gistOfDecision(memo)}`),
    ),
    students: seats.flatMap((seat, index) =>
      seat.revision > known ? [[index, seat.reported.summary] as const] : [],
    ),
    comments: commonest.slice(0, MOST_COMMENTS).map(([comment]) => comment),
  };
}

/** Like phrases stand together, the commonest first. */
export function phrasebookOf(markbook: Markbook): Phrases[] {
  const { plan, students } = markbook.folder.record;
  const said = students.map((student) => ({
    key: student.key,
    findings: markbook.markedOf(student).version.findings,
  }));
  return (plan?.own?.rules ?? []).flatMap(({ name: rule, tells, points }) =>
    (points > 0 ? tells : []).map((piece) => {
      const groups = new Map<string, { phrase: string; keys: string[] }>();
      for (const { key, findings } of said) {
        const phrase = findings.find(({ name }) => name === rule)?.phrases?.[piece];
        if (!phrase) continue;
        const likeness = folded(phrase).replace(/[^\p{L}\d#<>=]+/gu, '');
        if (!groups.has(likeness)) groups.set(likeness, { phrase: printable(phrase), keys: [] });
        groups.get(likeness)?.keys.push(key);
      }
      const ordered = [...groups.values()].sort(
        (one, other) =>
          other.keys.length - one.keys.length || one.phrase.localeCompare(other.phrase),
      );
      return { rule, piece, groups: ordered };
    }),
  );
}
