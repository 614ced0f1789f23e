// A folder of version 1 has outputs and no record, so its `marks.csv` is all that tells of its students.
import { join } from 'node:path';
import { digestOf } from '../../common/digest.ts';
import { FileNames, REPORT_ENDING } from '../../common/file-names.ts';
import { numberIn, Sheet } from '../../common/sheet.ts';
import { earnsPoints, type Verdict } from '../../judging/judge.ts';
import type { Making } from '../result.ts';
import { identityOf, reportStemOf } from './enrol.ts';
import { readIfThere } from './own-files.ts';
import { type ClassRecord, EMPTY_RECORD, type Enrolled, OWN_NAME } from './record.ts';

export const VERSION_1_LIST = '.hunter-files';
const FIXED_COLUMNS = ['student', 'id', 'mark', 'out_of', 'undecided', 'notes'];
const VERDICT =
  /^(held|broken|undecided|pass|wrong-output|crash|timeout|output-limit|compile-error)$/;
/** The notes that go with a program that was judged. */
const HARMLESS_NOTE = /^(late|last of \d+ attempts|best of \d+ versions|depends on an .*)$/;

/** It reads and changes nothing else. No checksum is known, so each output will be kept as if edited. */
export function readVersion1(folder: string): ClassRecord | undefined {
  const read = (name: string): Buffer | undefined => readIfThere(join(folder, name));
  const list = read(VERSION_1_LIST)?.toString().split(/\r?\n/);
  if (!list) return undefined;
  const names = list.filter((name) => OWN_NAME.test(name));
  const students = studentsIn(folder, read('marks.csv'));
  const gradebook = names.includes('gradebook.csv') && read('gradebook.csv');
  const marks = students.flatMap(({ id, carried }) =>
    id && carried?.carried ? [[id, [carried.carried.mark, carried.carried.outOf]]] : [],
  );
  return {
    ...EMPTY_RECORD,
    game: /<title>Marks for (\w+)/.exec(`${read('index.html')}`)?.[1],
    hasBeenWhole: true,
    students,
    outputs: Object.fromEntries(names.map((name) => [name, []])),
    gradebook: gradebook
      ? {
          cells: {},
          inherited: { file: `${digestOf(gradebook)}.csv`, marks: Object.fromEntries(marks) },
        }
      : undefined,
  };
}

function studentsIn(folder: string, marks: Buffer | undefined): Enrolled[] {
  const [header = [], ...rows] = marks ? new Sheet(join(folder, 'marks.csv'), marks).rows : [];
  const reports = new FileNames();
  const keys = new Set<string>();
  return rows.flatMap((cells) => {
    const cell = (title: string): string => asTyped(cells[header.indexOf(title)] ?? '');
    const [typedName, id] = [cell('student'), cell('id')];
    const [mark, outOf] = [numberIn(cell('mark')), numberIn(cell('out_of'))];
    if (!typedName || !outOf) return [];
    const identity = identityOf({
      name: typedName,
      id,
      words: [],
      isPath: typedName.includes('/'),
    });
    const key = keys.has(identity.key) ? `${identity.key} (2)` : identity.key;
    keys.add(key);
    const report = reports.take(reportStemOf(typedName, id), REPORT_ENDING);
    const text = readIfThere(join(folder, 'reports', report))?.toString() ?? '';
    const findings = header.flatMap((name, column) =>
      column >= FIXED_COLUMNS.length && VERDICT.test(cells[column] ?? '')
        ? { name, verdict: cells[column] as Verdict }
        : [],
    );
    const notes = cell('notes').split('; ').filter(Boolean);
    const isEmpty = mark === 0 && !findings.some(({ verdict }) => earnsPoints(verdict));
    const making = makingOf(
      mark === undefined ? [`its mark was ${cell('mark') || 'blank'}`] : notes,
      isEmpty || mark === undefined,
    );
    const carried = { mark: mark ?? 0, outOf, report: text || `Mark: ${mark} of ${outOf}\n` };
    return {
      ...{ ...identity, key, id, report, mark, handIns: [] },
      notes: making.notMarked ? notes.filter((note) => HARMLESS_NOTE.test(note)) : notes,
      carried: { versions: [{ name: '', findings, making }], carried },
    } satisfies Enrolled;
  });
}

function makingOf(notes: readonly string[], hasNoPoints: boolean): Making {
  const causes = notes.filter((note) => !HARMLESS_NOTE.test(note));
  const wasUnread = hasNoPoints && causes.length > 0 && !causes.includes('does not compile');
  return wasUnread ? { notMarked: causes.join('; ') } : {};
}

/** Version 1 spelt out unusual spaces, and put an apostrophe before what could be a formula. */
function asTyped(cell: string): string {
  return cell
    .replace(/^'(?=[=+\-@])/, '')
    .replace(/\\u\{([\da-f]{3,5})\}|\\x([\da-f]{2})/g, (_all, long, short) =>
      String.fromCodePoint(Number.parseInt(long ?? short, 16)),
    );
}
