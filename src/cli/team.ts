import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { join as joinWords } from 'shlex';
import { Classroom } from '../classroom/classroom.ts';
import { strayRemarks } from '../classroom/decisions/file.ts';
import { MarkedFolder } from '../classroom/folder.ts';
import { gradebookOf } from '../classroom/gradebook/in-folder.ts';
import { realPlaceOf } from '../classroom/lock.ts';
import { markbookOf } from '../classroom/markbook.ts';
import { keptPlan } from '../classroom/own-cases.ts';
import { merge } from '../classroom/team/merge.ts';
import { writeShare } from '../classroom/team/share.ts';
import { SPLITS, split } from '../classroom/team/split.ts';
import { type Arguments, refuseStrays } from '../common/arguments.ts';
import { choose } from '../common/choose.ts';
import { counted } from '../common/lines.ts';
import { textOption } from '../common/options.ts';
import { asLines, folded, inert, quoted } from '../common/text.ts';
import { UserError } from '../common/user-error.ts';
import type { MarkingPlan } from '../marking/plan.ts';
import { draftsIn } from '../review/drafts.ts';
import { runWithProgress } from './progress.ts';
import { write } from './streams.ts';
import { withGrader } from './with-grader.ts';

export async function share(args: Arguments): Promise<number> {
  const [path] = args.operands;
  const [among, out] = [textOption(args.options, 'among'), textOption(args.options, 'out')];
  if (!path || !among || !out)
    throw new UserError(
      'share needs a marked folder, the markers and a place: hunter share DIR --among ann,bob --out SHARES',
    );
  refuseStrays(args, 1, 'share takes one folder');
  const by = choose('--split value', textOption(args.options, 'split') ?? 'even', SPLITS, String);
  const markers = markersIn(among);
  const taken = markers.map((marker) => join(out, marker)).find(existsSync);
  if (taken)
    throw new UserError(`${taken} is there already, and may hold decisions: give another --out`);

  const markbook = markbookOf(await MarkedFolder.open(path));
  const { folder } = markbook;
  const lots = split(folder.record.students, markers, by, gradebookOf(folder)?.form.students);
  const idle = markers.find((_marker, place) => !lots[place]?.length);
  if (idle) throw new UserError(`${idle} would get no student: leave that name out`);
  for (const [place, marker] of markers.entries()) {
    const students = lots[place] ?? [];
    await writeShare(markbook, marker, students, join(out, marker));
    write(asLines(inert(`${join(out, marker)}: ${counted(students.length, 'student')}`)));
  }
  const back = joinWords(['hunter', 'merge', path, ...markers.map((marker) => join(out, marker))]);
  write(
    asLines(
      ...folder.remarks,
      inert(`Each marker runs "hunter review" on their folder. Then: ${back}`),
    ),
  );
  return 0;
}

function unsavedIn(folder: MarkedFolder): string[] {
  const { length } = draftsIn(folder);
  return length > 0
    ? [
        inert(
          `${folder.path} has ${counted(length, 'form')} typed and not saved, which its review shows.`,
        ),
      ]
    : [];
}

function markersIn(list: string): string[] {
  const markers = list
    .split(',')
    .map((name) => name.trim())
    .filter(Boolean);
  const wrong = markers.find(
    (name) => !/^[\p{L}\d][\p{L}\p{M}\d _.'-]{0,59}(?<![. ])$/u.test(name),
  );
  if (wrong)
    throw new UserError(
      `a marker's name is a folder's too, so it takes letters, digits and hyphens, not ${quoted(wrong)}`,
    );
  if (markers.length === 0 || new Set(markers.map(folded)).size < markers.length)
    throw new UserError('--among takes different names, with commas between them');
  return markers;
}

export async function mergeShares({
  operands: [path, ...paths],
  options,
}: Arguments): Promise<number> {
  if (!path || paths.length === 0)
    throw new UserError('merge needs the marked folder and its shares: hunter merge DIR SHARE...');
  const folder = await MarkedFolder.open(path);
  const markbook = markbookOf(folder);
  const shares = [];
  for (const each of new Map(paths.map((one) => [realPlaceOf(one), one])).values()) {
    if (realPlaceOf(each) === realPlaceOf(path))
      throw new UserError(`${each} is the marked folder itself`);
    shares.push(markbookOf(await MarkedFolder.open(each)));
  }
  const news = merge(markbook, shares);
  write(
    asLines(
      ...news,
      ...shares.flatMap((each) => [
        ...each.folder.remarks,
        ...strayRemarks(each.folder),
        ...unsavedIn(each.folder),
      ]),
    ),
  );

  const classroom = await Classroom.under(folder, keptPlan(folder) as MarkingPlan);
  await classroom.admit({ from: '', earlier: new Map() });
  const { closing } = await withGrader({ options, command: undefined }, async (grader) => {
    await classroom.judge(grader, (tasks) => runWithProgress(grader.options.jobs, tasks));
    return classroom.publish();
  });
  write(asLines(...closing));
  return 0;
}
