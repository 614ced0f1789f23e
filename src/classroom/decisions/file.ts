// `decisions.csv` in its folder. No decision leaves it unnoticed.

import { existsSync, readdirSync } from 'node:fs';
import { attempt } from '../../common/attempt.ts';
import { counted } from '../../common/lines.ts';
import { inert } from '../../common/text.ts';
import { readText } from '../../common/text-file.ts';
import { gistOfDecision } from '../../reports/decided.ts';
import { labeller } from '../../reports/row.ts';
import type { MarkedFolder } from '../folder.ts';
import type { Memo } from '../teacher.ts';
import { WrongLine } from './lines.ts';
import type { Person } from './resolve.ts';
import { rewritten, saveDecisions } from './rewrite.ts';

export const DECISIONS = 'decisions.csv';
export const VANISHED = 'kept/decisions.csv';
const MOST_MIB = 16;

export function decisionsText(path: string): string {
  return existsSync(path) ? attempt(`read ${path}`, () => readText(path, MOST_MIB)) : '';
}

/** A file that is missing or empty is written again, with all that it last had. */
export function restoreDecisions(folder: MarkedFolder): void {
  const path = folder.at(DECISIONS);
  if (decisionsText(path).trim() !== '') return;
  const { decisions } = folder.teacher;
  saveDecisions(path, withMemos('', decisions, folder));
  if (decisions.length > 0)
    folder.remarks.push(
      `${inert(path)} was missing or empty, so it is written again with its ${counted(decisions.length, 'decision')}.`,
    );
}

export function keepVanished(folder: MarkedFolder, memos: readonly Memo[]): void {
  if (memos.length === 0) return;
  const path = folder.at(VANISHED);
  saveDecisions(path, withMemos(decisionsText(path), memos, folder));
  const label = labeller(folder.record.students);
  const names = new Map(folder.record.students.map((each) => [each.key, label(each)]));
  folder.remarks.push(
    `These are gone from ${inert(folder.at(DECISIONS))}, and count no more. To restore one, copy its line from ${inert(path)}:`,
    ...memos.map((memo) => inert(`  ${names.get(memo.key) ?? memo.key}: ${gistOfDecision(memo)}`)),
  );
}

/** A sync or an editor leaves such copies, with decisions that the teacher takes for saved. */
export function strayRemarks(folder: MarkedFolder): string[] {
  return readdirSync(folder.path)
    .filter(
      (name) =>
        /^[^.~]*decisions.*\.(csv|txt|xlsx?|ods|numbers)$/i.test(name) && name !== DECISIONS,
    )
    .map((name) =>
      inert(`${folder.at(name)} is not read: move its lines into ${DECISIONS}, and delete it.`),
    );
}

export function nameInFile({ id, name }: Person): string {
  return id || name;
}

function withMemos(text: string, memos: readonly Memo[], { record }: MarkedFolder): string {
  const names = new Map(record.students.map((student) => [student.key, nameInFile(student)]));
  return rewritten(
    text,
    memos.map((memo) => ({ student: names.get(memo.key) ?? memo.key, removed: [], added: [memo] })),
  );
}

/** Puts the file's name before the number of a wrong line. */
export function namingFile<Value>(folder: MarkedFolder, action: () => Value): Value {
  try {
    return action();
  } catch (error) {
    if (error instanceof WrongLine) error.message = `${folder.at(DECISIONS)}, ${error.message}`;
    throw error;
  }
}
