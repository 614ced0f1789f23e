import { accessSync, constants, existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { attempt } from '../common/attempt.ts';
import { digestOf } from '../common/digest.ts';
import { FileNames, REPORT_ENDING, stemOf } from '../common/file-names.ts';
import { asJson, writeWhole } from '../common/whole-file.ts';

export const REPORTS_INDEX = '.hunter-reports.json';

/** The folder that `--reports` names. A submission's report replaces its own earlier one, and no other file. */
export class ReportFiles {
  private readonly folder: string;
  private readonly names: FileNames;
  /** By the checksum of a submission's path: its file, and the checksum of what we wrote there. */
  private readonly index: Record<string, { file: string; digest: string } | undefined>;
  private readonly files = new Map<string, string>();

  constructor(folder: string) {
    this.folder = folder;
    const index = join(folder, REPORTS_INDEX);
    [this.names, this.index] = attempt(`write reports into ${folder}`, () => {
      mkdirSync(folder, { recursive: true });
      accessSync(folder, constants.W_OK);
      const known = existsSync(index) ? JSON.parse(readFileSync(index, 'utf8')) : {};
      return [new FileNames(readdirSync(folder)), known];
    });
  }

  /** Gives a file to each, in this order, since the order in which they are finished is chance. */
  reserve(paths: readonly string[]): void {
    for (const path of paths) {
      const stem = stemOf(relative('.', path).replace(/\.c$/, ''));
      this.files.set(path, this.ownFileOf(path) ?? this.names.take(stem, REPORT_ENDING));
    }
  }

  write(path: string, report: string): void {
    const file = this.files.get(path) as string;
    writeWhole(join(this.folder, file), report);
    this.index[keyOf(path)] = { file, digest: digestOf(report) };
  }

  close(): void {
    writeWhole(join(this.folder, REPORTS_INDEX), asJson(this.index));
  }

  /** One that was edited is the teacher's. */
  private ownFileOf(path: string): string | undefined {
    const { file = '', digest } = this.index[keyOf(path)] ?? {};
    const place = join(this.folder, file);
    return file && existsSync(place) && digestOf(readFileSync(place)) === digest ? file : undefined;
  }
}

const keyOf = (path: string): string => digestOf(relative('.', path));
