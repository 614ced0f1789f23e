import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { attempt } from '../../common/attempt.ts';
import { digestOf } from '../../common/digest.ts';
import { readText } from '../../common/text-file.ts';
import { UserError } from '../../common/user-error.ts';
import { writeWhole } from '../../common/whole-file.ts';
import { linesIn, NO_DECISIONS, WrongLine } from '../decisions/lines.ts';
import {
  finderAmong,
  namesVersion,
  type Resolved,
  resolved,
  withVersionAmong,
} from '../decisions/resolve.ts';
import { type Marked, markOf } from '../mark.ts';
import type { Scheme } from '../scheme.ts';
import { lockFolder } from './lock.ts';
import { type Mend, readMend } from './mends.ts';
import { keepSheet, type Outputs, publish, readIfThere, refuseForeign } from './own-files.ts';
import { type ClassRecord, EMPTY_RECORD, type Enrolled, handInOf, readRecord } from './record.ts';
import type { Results } from './results.ts';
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
  /** As it was last published. */
  record: ClassRecord;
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

  decisionsText(): string {
    const path = this.decisionsPath;
    return existsSync(path)
      ? attempt(`read ${path}`, () => readText(path, MOST_DECISIONS_MIB))
      : '';
  }

  /** A new decision is on the hand-in that the teacher could see: the last run's. */
  decisionsReader(students: readonly Enrolled[], { columns }: Scheme): (text?: string) => Decided {
    const find = finderAmong(students);
    const seen = new Map(this.record.students.map(({ key, handIns }) => [key, handIns.at(-1)]));
    return (text = this.decisionsText()) => {
      const byStudent = new Map<string, Resolved<Enrolled>[]>();
      const decidedOn: Record<string, string> = {};
      for (const decision of this.naming(() => resolved(linesIn(text), find, columns))) {
        const { student } = decision;
        const checksum = checksumOf(decision);
        const current = student.handIns.at(-1)?.checksum;
        const handIn =
          this.record.decidedOn[checksum] ?? seen.get(student.key)?.checksum ?? current;
        if (handIn) decidedOn[checksum] = handIn;
        const others = byStudent.get(student.key) ?? [];
        byStudent.set(student.key, [...others, { ...decision, isOutdated: handIn !== current }]);
      }
      return { byStudent, decidedOn };
    };
  }

  /** From now on, these count as made on the student's present hand-in. */
  confirm(decisions: readonly Resolved<Enrolled>[]): void {
    const renewed = decisions.map((each) => [checksumOf(each), handInOf(each.student)]);
    const decidedOn = { ...this.record.decidedOn, ...Object.fromEntries(renewed) };
    this.record = { ...this.record, decidedOn };
  }

  /** The mended copy that counts, if the teacher has made one of the present hand-in. */
  mendOf(student: Enrolled, { byStudent }: Decided): Mend | undefined {
    const decision = byStudent.get(student.key)?.find(({ kind }) => kind === 'mend');
    if (!decision) return undefined;
    return this.naming(() => {
      const mend = readMend(this.path, decision.rule);
      if (!mend) throw new WrongLine(decision.line.number, `the folder has no ${decision.rule}`);
      if (mend.handIn !== handInOf(student)) return undefined;
      const rival = byStudent
        .get(student.key)
        ?.find(({ kind, rule }) => kind === 'version' && !namesVersion(rule, mend.version));
      if (rival)
        throw new WrongLine(
          rival.line.number,
          `a mended copy of ${mend.version} counts, so take that back to choose ${rival.rule}`,
        );
      return mend;
    });
  }

  markOf(student: Enrolled, results: Results, decided: Decided, scheme: Scheme): Marked {
    const result = student.carried ?? results.read(handInOf(student));
    const names = result.versions.map(({ name }) => name);
    const mend = this.mendOf(student, decided);
    const decisions = (decided.byStudent.get(student.key) ?? []).map((decision) =>
      decision.kind === 'mend' && !mend
        ? { ...decision, isSetAside: true }
        : this.naming(() => withVersionAmong(decision, names)),
    );
    if (!mend) return markOf(student, result, decisions, scheme);
    const { versions } = results.read(mend.name);
    const version = versions.find(({ name }) => name === mend.version) ?? versions[0];
    return markOf(student, result, decisions, scheme, { version, changes: mend.changes });
  }

  /** Gives the copies that it kept of edited files. */
  publish(next: ClassRecord, outputs: Outputs): string[] {
    const { record, copies } = publish(this.path, next, outputs);
    this.record = record;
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

function checksumOf({ student, rule, points, comment }: Resolved<Enrolled>): string {
  return digestOf(JSON.stringify([student.key, rule, points, comment]));
}
