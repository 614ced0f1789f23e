// What folders of versions 1 and 2 have in common.

import { Sheet } from '../../common/sheet.ts';
import { UserError } from '../../common/user-error.ts';
import { readIfThere } from '../../common/whole-file.ts';
import { GAMES } from '../../games/index.ts';
import { LENIENCY_NAMES } from '../../judging/transcript/compare.ts';
import { DEFAULT_SECONDS } from '../../judging/transcript/settings.ts';
import type { MarkingPlan } from '../../marking/plan.ts';
import type { Result, Version } from '../../marking/result.ts';
import type { MarkedFolder } from '../folder.ts';
import { areAlike } from '../gradebook/cells.ts';
import { cellsOf, scaler } from '../gradebook/fill.ts';
import type { Gradebook } from '../gradebook/gradebook.ts';
import { openGradebook } from '../gradebook/gradebook.ts';
import { keepSheet } from '../gradebook/in-folder.ts';
import type { ClassRecord } from '../record.ts';
import type { TeacherWork } from '../teacher.ts';

/** From the words of the `hunter grade` that made the folder. A file that it did not keep is `lacks`. */
export function planFromWords(
  words: readonly string[],
  known: Pick<MarkingPlan, 'by' | 'compiler'> & Partial<MarkingPlan>,
): Pick<ClassRecord, 'plan' | 'lacks'> {
  const option = (name: string): string | undefined =>
    words.find((_word, index) => words[index - 1] === `--${name}`);
  const game = GAMES.find(({ name }) => name === words[2]);
  if (!game) return {};
  const plan = {
    ...{ game: game.name, course: game.course, by: 'rules', ignore: [], seconds: DEFAULT_SECONDS },
    courseName: option('course'),
    ignore: LENIENCY_NAMES.filter((name) => option('ignore')?.includes(name)),
    seconds: Number(option('timeout')) || DEFAULT_SECONDS,
    undecided: (['give', 'withhold'] as const).find((each) => each === option('undecided')),
    ...known,
  };
  const lacks = ['cases', ...(known.course ? [] : ['course'])].filter(option);
  return { plan, lacks };
}

/** By id: the mark that version 1 gave, and what it was out of. */
export type EarlierMarks = Readonly<Record<string, readonly [mark: number, outOf: number]>>;

/**
 * Version 1 kept only its filled-in sheet, which from now on is the folder's sheet. Its column is the one
 * with most of the marks, and any other value in it is the teacher's.
 */
export function adoptFilledSheet(folder: MarkedFolder, path: string, marks: EarlierMarks): void {
  const bytes = readIfThere(path);
  const readings = (bytes ? new Sheet(path, bytes).rows.slice(0, 3).flat() : [])
    .filter((title) => /\(\d+\)$/.test(title))
    .concat('')
    .flatMap((title) => readingOf(path, title, marks))
    .sort((one, other) => other.agreeing - one.agreeing);
  const [best] = readings;
  if (
    !best ||
    (best.agreeing === 0 &&
      readings.some(({ gradebook }) => gradebook.form.title !== best.gradebook.form.title))
  )
    return;
  const { gradebook, cells } = best;
  folder.record = {
    ...folder.record,
    platform: gradebook.form.platform,
    sheet: keepSheet(folder, gradebook),
  };
  folder.teacher = { ...folder.teacher, cells };
}

interface Reading {
  readonly gradebook: Gradebook;
  readonly cells: TeacherWork['cells'];
  readonly agreeing: number;
}

function readingOf(path: string, title: string, marks: EarlierMarks): Reading[] {
  let gradebook: Gradebook;
  try {
    gradebook = openGradebook(path, title || undefined);
  } catch (error) {
    if (error instanceof UserError) return [];
    throw error;
  }
  const scaled = scaler(gradebook);
  const cells: TeacherWork['cells'] = {};
  let agreeing = 0;
  for (const [key, shown] of cellsOf(gradebook)) {
    const mark = key.startsWith('comment ') ? undefined : marks[key.replace(/.* /, '')];
    const written = mark ? [scaled(...mark)] : [];
    const isOurs = written.some((value) => areAlike(value, shown));
    if (isOurs) agreeing++;
    if (shown)
      cells[key] = { written, shown, typed: isOurs ? undefined : { value: shown, over: shown } };
  }
  return [{ gradebook, cells, agreeing }];
}

export function carriedResult(
  version: Version,
  mark: number,
  outOf: number,
  report: string,
): Result {
  return {
    versions: [{ ...version, making: { ...version.making, earlierReport: report } }],
    earlierMark: { mark, outOf },
  };
}
