// Version 2 kept untyped options, and knew each decision by a checksum of its text.

import { rmSync } from 'node:fs';
import * as v from 'valibot';
import { digestOf } from '../../common/digest.ts';
import type { MarkingPlan } from '../../marking/plan.ts';
import { DECISIONS, decisionsText, namingFile } from '../decisions/file.ts';
import { linesIn, WrongLine } from '../decisions/lines.ts';
import { basisNow, memoOf } from '../decisions/memory.ts';
import { finderAmong, resolved } from '../decisions/resolve.ts';
import type { MarkedFolder } from '../folder.ts';
import { sheetPath } from '../gradebook/in-folder.ts';
import { nameOfPair } from '../pairs.ts';
import type { Enrolled } from '../record.ts';
import {
  CLASS_RECORD,
  COURSE_SHAPE,
  EMPTY_RECORD,
  ENROLLED,
  handInOf,
  RECORD,
  RECORD_REMEDY,
  SCHEME,
} from '../record.ts';
import { RESULT, resultsIn } from '../results.ts';
import { FILE_NAME, readStored } from '../stored.ts';
import type { Memo } from '../teacher.ts';
import { CELL_HISTORY } from '../teacher.ts';
import { adoptFilledSheet, carriedResult, planFromWords } from './shared.ts';

const OLD_STUDENT = v.object({
  ...ENROLLED.entries,
  mark: v.optional(v.number()),
  carried: v.optional(
    v.looseObject({
      carried: v.object({ mark: v.number(), outOf: v.number(), report: v.string() }),
    }),
  ),
});

const OLD_RECORD = v.object({
  ...v.pick(CLASS_RECORD, ['platform', 'earlier', 'similar', 'outputs']).entries,
  ofCommands: v.boolean(),
  course: COURSE_SHAPE,
  options: v.record(v.string(), v.union([v.string(), v.boolean()])),
  scheme: SCHEME,
  settings: v.string(),
  hasBeenWhole: v.boolean(),
  students: v.array(OLD_STUDENT),
  decidedOn: v.record(v.string(), v.string()),
  gradebook: v.optional(
    v.object({
      sheet: CLASS_RECORD.entries.sheet,
      cells: v.record(v.string(), CELL_HISTORY),
      inherited: v.optional(
        v.object({
          file: FILE_NAME,
          marks: v.record(v.string(), v.tuple([v.number(), v.number()])),
        }),
      ),
    }),
  ),
});

type OldRecord = v.InferOutput<typeof OLD_RECORD>;

const DISMISSED = 'record/dismissed.json';

export function upgradeVersion2(folder: MarkedFolder): void {
  const old = readStored(folder.at(RECORD), OLD_RECORD, RECORD_REMEDY) as OldRecord;
  const { platform, earlier, similar, outputs, course, options, scheme, settings, gradebook } = old;
  const results = resultsIn(folder.path, settings);
  let compiler: MarkingPlan['compiler'] = options.compiler === 'embedded' ? 'embedded' : 'system';
  const students = old.students.map(({ mark, carried: before, ...student }): Enrolled => {
    const first = before && v.parse(RESULT, before).versions[0];
    const { mark: given = 0, outOf = 0, report = '' } = before?.carried ?? {};
    const carried = first && carriedResult(first, given, outOf, report);
    const making = (carried ?? results.read(handInOf(student)))?.versions[0].making;
    if (making?.compiler?.includes('embedded')) compiler = 'embedded';
    const isJudged = !making?.notMarked;
    const shown = {
      handIn: handInOf(student),
      mark: isJudged || mark ? mark : undefined,
      isJudged,
    };
    return { ...student, carried, shown };
  });

  const only = [options.rule, options.case].find((each) => typeof each === 'string');
  folder.record = {
    ...{ ...EMPTY_RECORD, platform, earlier, similar, outputs, students },
    ...planFromWords(scheme.commandWords, {
      ...{ course, only, by: scheme.by },
      compiler: old.ofCommands ? undefined : compiler,
    }),
    sheet: gradebook?.sheet,
    marked: { scheme, settings },
    isPending: !old.hasBeenWhole,
  };
  const remedy = 'put back a copy, or delete it to have its pairs listed again';
  const pairs = readStored(folder.at(DISMISSED), v.array(v.string()), remedy) ?? [];
  const checksums = new Map([
    ...students.map((student) => [student.key, handInOf(student)] as const),
    ...(earlier ?? []).map(({ key, checksum }) => [key, checksum] as const),
  ]);
  folder.teacher = {
    decisions: memosOf(folder, old),
    dismissed: pairs.map((pair) =>
      nameOfPair(pair.split('\n').map((key) => ({ key, checksum: checksums.get(key) ?? '' }))),
    ),
    cells: gradebook?.cells ?? {},
  };
  const { inherited } = gradebook ?? {};
  if (inherited) adoptFilledSheet(folder, sheetPath(folder, inherited.file), inherited.marks);
  folder.save();
  rmSync(folder.at(DISMISSED), { force: true });
}

/** A line that is wrong has none. It is named once the file is read for the marks. */
function memosOf(folder: MarkedFolder, { scheme: { columns }, decidedOn }: OldRecord): Memo[] {
  const find = finderAmong(folder.record.students);
  const lines = namingFile(folder, () => linesIn(decisionsText(folder.at(DECISIONS))));
  return lines.flatMap((line) => {
    try {
      return resolved([line], find, columns, []).flatMap((decision) => {
        const { student, rule, points, comment } = decision;
        const handIn = decidedOn[digestOf(JSON.stringify([student.key, rule, points, comment]))];
        const basis = basisNow(
          student,
          columns.find(({ name }) => name === rule),
        );
        return memoOf({ ...decision, basis: { ...basis, handIn: handIn ?? basis.handIn } });
      });
    } catch (error) {
      if (error instanceof WrongLine) return [];
      throw error;
    }
  });
}
