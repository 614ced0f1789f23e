import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { attempt } from '../../common/attempt.ts';
import { digestOf } from '../../common/digest.ts';
import { readText } from '../../common/text-file.ts';
import { UserError } from '../../common/user-error.ts';
import { writeWhole } from '../../common/whole-file.ts';
import { linesIn, NO_DECISIONS, WrongLine } from '../decisions/lines.ts';
import { type Resolved, resolved, withVersionAmong } from '../decisions/resolve.ts';
import { type Marked, markOf } from '../mark.ts';
import type { Result } from '../result.ts';
import type { Scheme } from '../scheme.ts';
import { lockFolder } from './lock.ts';
import { keepSheet, type Outputs, publish, readIfThere, refuseForeign } from './own-files.ts';
import { type ClassRecord, EMPTY_RECORD, type Enrolled, readRecord } from './record.ts';
import { readVersion1, VERSION_1_LIST } from './version-1.ts';

const DECISIONS = 'decisions.csv';
const MOST_DECISIONS_MIB = 16;

type Purpose = Required<Pick<ClassRecord, 'game' | 'ofCommands'>> & Pick<ClassRecord, 'platform'>;

export interface Decided {
  readonly byStudent: ReadonlyMap<string, readonly Resolved<Enrolled>[]>;
  readonly decidedOn: ClassRecord['decidedOn'];
}

/** The folder that `--out` names, which one run has to itself. Opening it writes nothing. */
export class ClassFolder {
  readonly path: string;
  /** As the last run left it. */
  readonly record: ClassRecord;
  readonly isUpgraded: boolean;
  readonly close: () => void;

  static async open(path: string): Promise<ClassFolder> {
    return new ClassFolder(path, await lockFolder(path));
  }

  private constructor(path: string, unlock: () => void) {
    const stored = readRecord(path);
    const upgraded = stored ? undefined : readVersion1(path);
    this.path = path;
    this.record = stored ?? upgraded ?? EMPTY_RECORD;
    this.isUpgraded = upgraded !== undefined;
    this.close = unlock;
  }

  get decisionsPath(): string {
    return join(this.path, DECISIONS);
  }

  /** Refuses a run that would mix two classes, or replace somebody else's file. */
  admit({ game, platform, ofCommands }: Purpose, outputs: string[]): void {
    const { path, record } = this;
    const clashes = [
      record.game && record.game !== game && `marks for ${record.game}, not ${game}`,
      record.platform &&
        platform &&
        record.platform !== platform &&
        `a class from ${record.platform}, not ${platform}`,
      record.ofCommands === !ofCommands && `marks of ${ofCommands ? 'sources' : 'COMMANDs'} only`,
    ];
    const clash = clashes.find(Boolean);
    if (clash) throw new UserError(`${path} holds ${clash}: give another --out`);
    refuseForeign(path, record, outputs);
  }

  create(): void {
    attempt(`write into ${this.path}`, () =>
      mkdirSync(join(this.path, 'record/results'), { recursive: true }),
    );
    if (!existsSync(this.decisionsPath)) writeWhole(this.decisionsPath, NO_DECISIONS);
    const gradebook = this.isUpgraded && readIfThere(join(this.path, 'gradebook.csv'));
    if (gradebook) keepSheet(this.path, gradebook);
  }

  /** A new decision is on the hand-in that the teacher could see: the last run's. */
  readDecisions(students: readonly Enrolled[], { columns }: Scheme): Decided {
    const path = this.decisionsPath;
    const text = existsSync(path)
      ? attempt(`read ${path}`, () => readText(path, MOST_DECISIONS_MIB))
      : '';
    const seen = new Map(this.record.students.map(({ key, handIns }) => [key, handIns.at(-1)]));
    const byStudent = new Map<string, Resolved<Enrolled>[]>();
    const decidedOn: Record<string, string> = {};
    for (const decision of this.naming(() => resolved(linesIn(text), students, columns))) {
      const { student, rule, points, comment } = decision;
      const checksum = digestOf(JSON.stringify([student.key, rule, points, comment]));
      const current = student.handIns.at(-1)?.checksum;
      const handIn = this.record.decidedOn[checksum] ?? seen.get(student.key)?.checksum ?? current;
      if (handIn) decidedOn[checksum] = handIn;
      const others = byStudent.get(student.key) ?? [];
      byStudent.set(student.key, [...others, { ...decision, isOutdated: handIn !== current }]);
    }
    return { byStudent, decidedOn };
  }

  markOf(student: Enrolled, result: Result, { byStudent }: Decided, scheme: Scheme): Marked {
    const versions = result.versions.map(({ name }) => name);
    const decisions = this.naming(() =>
      (byStudent.get(student.key) ?? []).map((decision) => withVersionAmong(decision, versions)),
    );
    return markOf(student, result, decisions, scheme);
  }

  /** Gives the copies that it kept of edited files. */
  publish(record: ClassRecord, outputs: Outputs): string[] {
    const copies = publish(this.path, record, outputs);
    rmSync(join(this.path, VERSION_1_LIST), { force: true });
    return copies;
  }

  private naming<Value>(action: () => Value): Value {
    try {
      return action();
    } catch (error) {
      throw error instanceof WrongLine
        ? new UserError(`${this.decisionsPath}, ${error.message}`)
        : error;
    }
  }
}
