import { join } from 'node:path';
import * as v from 'valibot';
import { inert } from '../common/text.ts';
import { UserError } from '../common/user-error.ts';
import { asJson, readIfThere, writeWhole } from '../common/whole-file.ts';
import { lockFolder } from './lock.ts';
import type { ClassRecord } from './record.ts';
import { CLASS_RECORD, EMPTY_RECORD, FORMAT_VERSION, RECORD, RECORD_REMEDY } from './record.ts';
import { parsedAs, readStored } from './stored.ts';
import type { TeacherWork } from './teacher.ts';
import { NO_WORK, TEACHER, TEACHER_REMEDY, TEACHER_WORK } from './teacher.ts';
import { upgradeVersion1 } from './upgrade/version-1.ts';
import { upgradeVersion2 } from './upgrade/version-2.ts';

/** The folder that `--out` names, which one run has to itself. */
export class MarkedFolder {
  readonly path: string;
  /** Changes to these two count once they are saved. */
  record: ClassRecord;
  teacher: TeacherWork;
  /** What has happened to the folder, for the teacher. */
  readonly remarks: string[] = [];

  /** The lock lasts as long as the process. */
  static async open(path: string): Promise<MarkedFolder> {
    await lockFolder(path);
    return new MarkedFolder(path);
  }

  private constructor(path: string) {
    this.path = path;
    const bytes = readIfThere(this.at(RECORD));
    const { version = 0 } = parsedAs(v.object({ version: v.number() }), bytes) ?? {};
    if (version > FORMAT_VERSION)
      throw new UserError(`${path} was made by a later hunter: upgrade, or give another --out`);
    this.record = EMPTY_RECORD;
    this.teacher = NO_WORK;
    if (version === 2) upgradeVersion2(this);
    else if (!bytes) upgradeVersion1(this);
    else {
      this.record = readStored(this.at(RECORD), CLASS_RECORD, RECORD_REMEDY) ?? EMPTY_RECORD;
      const teacher = readStored(this.at(TEACHER), TEACHER_WORK, TEACHER_REMEDY);
      this.teacher = teacher ?? NO_WORK;
      if (!teacher)
        this.remarks.push(
          `${inert(this.at(TEACHER))} was missing, so each decision counts as made now.`,
        );
    }
  }

  at(...names: string[]): string {
    return join(this.path, ...names);
  }

  save(changes: Partial<ClassRecord> = {}): void {
    this.saveWork();
    const record = { ...this.record, ...changes };
    writeWhole(this.at(RECORD), asJson(record));
    this.record = record;
  }

  saveWork(changes: Partial<TeacherWork> = {}): void {
    const teacher = { ...this.teacher, ...changes };
    writeWhole(this.at(TEACHER), `${JSON.stringify(teacher)}\n`);
    this.teacher = teacher;
  }
}
