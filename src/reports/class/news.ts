import { join } from 'node:path';
import { counted, rosters } from '../../common/lines.ts';
import { inert } from '../../common/text.ts';
import type { ClassFolder } from '../../marking/folder/class-folder.ts';
import type { Arrival } from '../../marking/folder/intake.ts';
import { csvOf } from '../csv.ts';
import { gistOfDecision } from '../decided.ts';
import { labeller, type Row } from '../row.ts';

export type Outcome = Arrival & { readonly row: Row };

/** What differs from the last run, and what waits for the teacher. */
export function newsOf(
  folder: ClassFolder,
  outcomes: readonly Outcome[],
  hasNewSettings: boolean,
): string[] {
  const label = labeller(outcomes.map(({ row }) => row));
  const who = (news: Arrival['news']): string[] =>
    outcomes.filter((each) => each.news === news).map(({ row }) => label(row));
  const judged = outcomes.filter(({ due }) => due).length;
  const cause = hasNewSettings ? 'The course, the options or hunter changed. ' : '';
  const changes = [
    `${cause}Judged now: ${judged} of ${counted(outcomes.length, 'student')}.`,
    ...rosters({
      'New in the class': folder.record.students.length > 0 ? who('joined') : [],
      'A changed hand-in replaces the earlier one': who('changed'),
      'The folder has a later hand-in than this download, and keeps it': who('superseded'),
      'Kept as marked before, until their download is given again': outcomes
        .filter(({ row }) => row.isCarried)
        .map(({ row }) => label(row)),
      'Marks that changed': outcomes
        .filter(({ student, row }) => student.mark !== undefined && student.mark !== row.mark)
        .map(({ student, row }) => `${label(row)} (${student.mark} to ${row.mark})`),
    }),
  ];
  const outdated = outcomes.flatMap(({ row }) =>
    row.outdated.map((decision) => inert(`  ${label(row)}: ${gistOfDecision(decision)}`)),
  );
  const choices = outcomes.flatMap(({ row }) =>
    row.waitsFor === 'version' ? choicesOf(row, label(row)) : [],
  );
  const under = (heading: string, lines: string[]): string[] =>
    lines.length > 0 ? [heading, ...lines] : [];
  return [
    ...(folder.record.students.length > 0 || judged < outcomes.length ? changes : []),
    ...under(
      'These decisions still count, but the hand-in has changed since, so take a second look:',
      outdated,
    ),
    ...under(
      `Several programs with different marks: add the one that counts to ${inert(folder.decisionsPath)}`,
      choices,
    ),
  ];
}

function choicesOf({ id, name, versions = [], outOf }: Row, label: string): string[] {
  return versions.map((version) => {
    const outcome = version.mark === undefined ? 'does not compile' : `${version.mark} of ${outOf}`;
    return `  ${inert(label)}, ${outcome}:  ${csvOf([[id || name, version.name, '', '']]).trim()}`;
  });
}

export function copiesKept(folder: ClassFolder, copies: readonly string[]): string[] {
  if (!folder.isUpgraded)
    return copies.map(
      (copy) => `A file was edited by hand, and its copy is kept as ${inert(copy)}`,
    );
  const shelf = join(folder.path, 'kept');
  const main = copies.filter((copy) => !copy.startsWith(join(shelf, 'reports')));
  const reports = main.length < copies.length ? [join(shelf, 'reports/')] : [];
  return rosters({
    "An earlier hunter's files are kept, with any edits, as": [...main, ...reports],
  });
}
