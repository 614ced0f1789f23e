// What a run tells the teacher below the table.

import { join as joinWords } from 'shlex';
import { columnsOf } from '../assignments/assignment.ts';
import { assignmentIn } from '../assignments/index.ts';
import { rosters } from '../common/lines.ts';
import { inert } from '../common/text.ts';
import { isAlike } from '../games/kit/course.ts';
import { worthOf } from '../judging/judge.ts';
import type { Decision } from '../marking/decision.ts';
import type { MarkingPlan } from '../marking/plan.ts';
import { planOptions } from '../marking/plan.ts';
import { csvOf } from '../reports/csv.ts';
import { gistOfDecision } from '../reports/decided.ts';
import type { Row } from '../reports/row.ts';
import { labeller } from '../reports/row.ts';
import { DECISIONS } from './decisions/file.ts';
import type { MarkedFolder } from './folder.ts';
import type { ClassRecord, Enrolled } from './record.ts';
import { handInOf } from './record.ts';
import type { Reported } from './reported.ts';
import { valuesOf } from './results.ts';

/** What this run's options replace. */
export function settingsNews(before: ClassRecord, { plan, sheet }: ClassRecord): string[] {
  if (!before.plan || !plan) return [];
  const optionsOf = (each: MarkingPlan, own: ClassRecord['sheet']): Record<string, unknown> => ({
    ...Object.fromEntries(
      Object.entries(planOptions(each)).map(([name, value]) => [`--${name}`, value]),
    ),
    '--by': each.by,
    '--compiler': each.compiler,
    '--timeout': each.seconds,
    '--column': own?.title,
  });
  const courseOf = (each: MarkingPlan): Record<string, unknown> => ({
    ...each.course.numbers,
    ...Object.fromEntries(
      columnsOf(assignmentIn(each)).map((column) => [
        `the points of ${column.name}`,
        worthOf(column),
      ]),
    ),
  });
  const [old, now] = [
    { ...optionsOf(before.plan, before.sheet), ...courseOf(before.plan) },
    { ...optionsOf(plan, sheet), ...courseOf(plan) },
  ];
  const values = Object.keys({ ...old, ...now })
    .filter((name) => old[name] !== now[name])
    .map((name) => `${name} (${old[name] ?? 'none'} to ${now[name] ?? 'none'})`);
  const contents = Object.entries({
    "the course's wording": [before.plan.course.wording, plan.course.wording],
    'the starter code': [before.plan.course.starter, plan.course.starter],
    'the cases': [before.plan.cases?.folder, plan.cases?.folder],
    "the assignment's cases or answers": [before.plan, plan].map(({ own }) =>
      own?.cases.map(valuesOf),
    ),
    '$CC or $CFLAGS': [before.plan.toolchain, plan.toolchain],
    'the sheet': [before.sheet?.file, sheet?.file],
  }).flatMap(([name, [one, other]]) => (isAlike(one, other) ? [] : name));
  return rosters({ 'Settings that changed': [...values, ...contents] });
}

/** What differs from the last outputs, and what waits for the teacher. */
export function classNews(folder: MarkedFolder, all: readonly Reported[]): string[] {
  const label = labeller(all.map(({ row }) => row));
  const who = (fits: (student: Enrolled) => unknown): string[] =>
    all.filter(({ student }) => fits(student)).map(({ row }) => label(row));
  const under = (heading: string, linesOf: (row: Row) => string[]): string[] => {
    const lines = all.flatMap(({ row }) =>
      linesOf(row).map((line) => inert(`  ${label(row)}${line}`)),
    );
    return lines.length > 0 ? [heading, ...lines] : [];
  };
  const decisions = (fits: (decision: Decision) => unknown) => (row: Row) =>
    row.decisions.filter(fits).map((decision) => `: ${gistOfDecision(decision)}`);
  const file = inert(folder.at(DECISIONS));
  return [
    ...rosters(
      {
        'New in the class': all.some(({ student }) => student.shown)
          ? who(({ shown }) => !shown)
          : [],
        'A changed hand-in replaces the earlier one': who(
          (student) => student.shown?.handIn && student.shown.handIn !== handInOf(student),
        ),
        'Kept as marked before, until their download is given again': who(({ carried }) => carried),
        'Marks that changed': all
          .filter(({ student: { shown }, row }) => shown && shown.mark !== row.mark)
          .map(
            ({ student, row }) =>
              `${label(row)} (${student.shown?.mark ?? 'none'} to ${row.mark ?? 'none'})`,
          ),
      },
      all.length,
    ),
    ...under(
      'These decisions still count, but the hand-in has changed since, so take a second look:',
      decisions(({ isOutdated, kind }) => isOutdated && kind !== 'mend'),
    ),
    ...under(
      'These count no more, so take a second look:',
      decisions(({ isOutdated, kind }) => isOutdated && kind === 'mend'),
    ),
    ...under(
      `These rules' points have changed, so the marks wait. In ${file}, write held, broken, another number, or the same one as "6 of 20":`,
      (row) => row.tasks.flatMap(({ kind, why }) => (kind === 'points' ? `: ${why}` : [])),
    ),
    ...under(
      'These decisions are kept, and count for nothing while their rule is worth 0:',
      decisions(({ kind, isSetAside }) => kind === 'rule' && isSetAside),
    ),
    ...under(
      `Two decisions differ, so the marks wait. Choose in the review, or delete one's line in ${file}:`,
      (row) => row.tasks.flatMap(({ kind, why }) => (kind === 'dispute' ? `: ${why}` : [])),
    ),
    ...under(
      'These have an adjustment of their own, and so do not get the one for everyone:',
      decisions(({ kind, isSetAside }) => kind === 'adjust' && isSetAside),
    ),
    ...under(
      `Several programs with different marks: add the one that counts to ${file}`,
      choicesOf,
    ),
  ];
}

function choicesOf({ id, name, versions = [], outOf, waitsFor }: Row): string[] {
  return (waitsFor === 'version' ? versions : []).map((version) => {
    const outcome = version.mark === undefined ? 'does not compile' : `${version.mark} of ${outOf}`;
    return `, ${outcome}:  ${csvOf([[id || name, version.name, '', '']]).trim()}`;
  });
}

export function whereToGoOn(folder: MarkedFolder): string {
  const review = joinWords(['hunter', 'review', folder.path]);
  return inert(
    `Open ${folder.at('index.html')} to see the class. Correct marks in ${folder.at(DECISIONS)}, or run: ${review}`,
  );
}
