// A folder of version 1 has outputs and no record, so its `marks.csv` is all that tells of its students.

import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { split } from 'shlex';
import { digestOf } from '../../common/digest.ts';
import { FileNames, REPORT_ENDING } from '../../common/file-names.ts';
import { numberIn, Sheet } from '../../common/sheet.ts';
import { inert } from '../../common/text.ts';
import { readIfThere } from '../../common/whole-file.ts';
import { earnsPoints, VERDICTS } from '../../judging/judge.ts';
import type { BuildNotes } from '../../marking/result.ts';
import { identityOf, reportStemOf } from '../enrol.ts';
import type { MarkedFolder } from '../folder.ts';
import { GRADEBOOK } from '../outputs.ts';
import { keepCopy } from '../own-files.ts';
import { EMPTY_RECORD, type Enrolled, OUTPUT_NAME } from '../record.ts';
import { adoptFilledSheet, carriedResult, planFromWords } from './shared.ts';

const LIST = '.hunter-files';
const FIXED_COLUMNS = ['student', 'id', 'mark', 'out_of', 'undecided', 'notes'];
/** The notes that go with a program that was judged. */
const HARMLESS_NOTE = /^(late|last of \d+ attempts|best of \d+ versions|depends on an .*)$/;

/** Any output may have been edited, so each is copied into `kept/`. It leaves any other folder alone. */
export function upgradeVersion1(folder: MarkedFolder): void {
  const read = (name: string): Buffer | undefined => readIfThere(folder.at(name));
  const list = read(LIST)?.toString().split(/\r?\n/);
  if (!list) return;
  const outputs: Record<string, string[]> = {};
  for (const name of list.filter((each) => OUTPUT_NAME.test(each))) {
    const bytes = read(name);
    if (bytes) keepCopy(folder, name, bytes);
    outputs[name] = bytes ? [digestOf(bytes)] : [];
  }

  const students = studentsIn(folder.path, read('marks.csv'));
  const reports = students.map(({ carried }) => carried?.versions[0].making.earlierReport);
  const title = /<title>Marks for (\w+)/.exec(`${read('index.html')}`)?.[1];
  const words = split(
    /^Replay, where your files are: (.*)/m.exec(reports.join('\n'))?.[1] ?? `hunter grade ${title}`,
  );
  const isByRules = students.some(({ carried }) =>
    carried?.versions[0].findings.some(({ verdict }) => /held|broken|undecided/.test(verdict)),
  );
  const compiler = words.includes('--') ? undefined : 'system';
  const plan = planFromWords(words, { by: isByRules ? 'rules' : 'cases', compiler });
  folder.record = { ...EMPTY_RECORD, ...plan, students, outputs };
  const marks = students.flatMap(({ id, carried }) =>
    id && carried?.earlierMark ? [[id, [carried.earlierMark.mark, carried.earlierMark.outOf]]] : [],
  );
  if (outputs[GRADEBOOK]) adoptFilledSheet(folder, folder.at(GRADEBOOK), Object.fromEntries(marks));
  folder.save();
  rmSync(folder.at(LIST));
  folder.remarks.push(
    `An earlier hunter's files are kept, with any edits, in ${inert(folder.at('kept'))}`,
  );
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
    const findings = header.flatMap((name, column) => {
      const verdict = VERDICTS.find((each) => each === cells[column]);
      return column >= FIXED_COLUMNS.length && verdict ? { name, verdict } : [];
    });
    const notes = cell('notes').split('; ').filter(Boolean);
    const isEmpty = mark === 0 && !findings.some(({ verdict }) => earnsPoints(verdict));
    const making = makingOf(
      mark === undefined ? [`its mark was ${cell('mark') || 'blank'}`] : notes,
      isEmpty || mark === undefined,
    );
    const version = { name: '', findings: making.notMarked ? [] : findings, making };
    return {
      ...{ ...identity, key, id, report, handIns: [] },
      notes: making.notMarked ? notes.filter((note) => HARMLESS_NOTE.test(note)) : notes,
      carried: carriedResult(version, mark ?? 0, outOf, text || `Mark: ${mark} of ${outOf}\n`),
      shown: { handIn: '', mark: making.notMarked ? undefined : mark, isJudged: !making.notMarked },
    } satisfies Enrolled;
  });
}

function makingOf(notes: readonly string[], hasNoPoints: boolean): BuildNotes {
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
