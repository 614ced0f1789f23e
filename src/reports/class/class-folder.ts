import { readFileSync, realpathSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { printable } from '../../common/text.ts';
import { UserError } from '../../common/user-error.ts';
import type { Download } from '../../submissions/download.ts';
import { zipped } from '../../submissions/zip.ts';
import type { Gradebook } from '../gradebook/gradebook.ts';
import { marksCsv } from '../marks.ts';
import { freeName, stemOf } from '../report-files.ts';
import type { Marks } from '../reporter.ts';
import { classPage } from './class-page.ts';
import { OwnFiles } from './own-files.ts';

/** Without it, Excel reads a CSV in the local code page. */
const BYTE_ORDER_MARK = '\ufeff';

/** The folder that `--out` names. */
export class ClassFolder {
  private readonly files: OwnFiles;
  private readonly download: Download;
  private readonly gradebook: Gradebook | undefined;
  private readonly reportNames: readonly string[];

  constructor(folder: string, download: Download, gradebook: Gradebook | undefined) {
    this.download = download;
    this.gradebook = gradebook;
    const taken = new Set<string>();
    this.reportNames = download.submissions.map(
      ({ name, id }) =>
        `reports/${freeName(stemOf(id && id !== name ? `${name}_${id}` : name), taken)}`,
    );
    this.files = new OwnFiles(folder, [
      'marks.csv',
      'index.html',
      'feedback.zip',
      ...(gradebook ? ['gradebook.csv'] : []),
      ...this.reportNames,
    ]);
    if (
      gradebook &&
      realpathSync(gradebook.path) === resolve(realpathSync(folder), 'gradebook.csv')
    ) {
      throw new UserError(
        `${gradebook.path} would be replaced: give the sheet as it was downloaded`,
      );
    }
  }

  addReport(index: number, report: string): void {
    this.files.write(this.reportNames[index] ?? '', report);
  }

  /** Gives the file's path. */
  saveMarks(marks: readonly Marks[], columns: readonly string[]): string {
    this.files.write('marks.csv', BYTE_ORDER_MARK + marksCsv(marks, columns));
    return this.files.pathOf('marks.csv');
  }

  /** Gives what to tell the teacher. */
  async finish(
    title: string,
    marks: readonly Marks[],
    columns: readonly string[],
    acceptsUndecided: boolean,
  ): Promise<string[]> {
    const { files } = this;
    this.saveMarks(marks, columns);
    const { bytes, remarks = [] } = this.gradebook?.fill(marks, acceptsUndecided) ?? {};
    if (bytes) files.write('gradebook.csv', bytes);
    const reports = this.reportNames.map((name) => readFileSync(files.pathOf(name)));
    files.write(
      'index.html',
      classPage({ title, columns, marks, reports: reports.map(String), remarks }),
    );
    files.write(
      'feedback.zip',
      await zipped(reports.map((report, index) => [this.feedbackName(index), report])),
    );
    files.removeStale();
    return [...remarks, `Open ${printable(files.pathOf('index.html'))} to see the class.`];
  }

  /** Moodle splits a name at its underscores, and finds the student by the second part. */
  private feedbackName(index: number): string {
    const { name, id } = this.download.submissions[index] ?? {};
    const isMoodles = this.download.platform === 'Moodle' && id;
    return isMoodles
      ? `${name?.replaceAll('_', ' ')}_${id}_assignsubmission_file_report.txt`
      : basename(this.reportNames[index] ?? '');
  }
}
