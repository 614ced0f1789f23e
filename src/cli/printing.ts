import { choose } from '../common/choose.ts';
import { listed } from '../common/lines.ts';
import { textOption } from '../common/options.ts';
import { asLines } from '../common/text.ts';
import { UserError } from '../common/user-error.ts';
import type { Marked, Student } from '../marking/mark.ts';
import type { Scheme } from '../marking/scheme.ts';
import { classSummary, printedCsv, textReport } from '../reports/formats.ts';
import { gradescopeReport } from '../reports/gradescope.ts';
import { ReportFiles } from '../reports/report-files.ts';
import type { Row } from '../reports/row.ts';
import { remark, warn, write } from './streams.ts';
import type { GradeRequest } from './what-to-grade.ts';

const FORMATS = ['text', 'csv', 'gradescope'] as const;

/** What one `hunter grade` prints, and writes under `--reports`. */
export class Printing {
  private readonly request: GradeRequest;
  private readonly format: (typeof FORMATS)[number];
  private isAlone = false;
  /** What is printed in place of a table, for a submission that is graded alone. */
  private onlyReport: string | undefined;
  private reportFiles: ReportFiles | undefined;

  constructor(request: GradeRequest) {
    this.request = request;
    this.format = choose(
      '--format',
      textOption(request.options, 'format') ?? 'text',
      FORMATS,
      String,
    );
  }

  get wantsReports(): boolean {
    return this.isAlone || this.reportFiles !== undefined;
  }

  begin(students: readonly Student[], strays: readonly string[] = []): void {
    const { options, paths, command } = this.request;
    if (this.format === 'gradescope' && students.length > 1)
      throw new UserError(`--format gradescope takes one submission, not ${students.length}`);
    this.isAlone =
      students.length === 1 && (paths.length > 0 || !!command || this.format === 'gradescope');
    const reports = textOption(options, 'reports');
    this.reportFiles = reports ? new ReportFiles(reports) : undefined;
    this.reportFiles?.reserve(students.map((student) => this.pathOf(student)));
    if (strays.length > 0) warn(`nobody's submission, and so not marked: ${listed(strays)}`);
  }

  /** `student` is one of those that it began with. */
  report(student: Student, marked: Marked, scheme: Scheme): void {
    const { isAClass, notMarked } = marked.version.making;
    if (this.isAlone && isAClass) throw new UserError(`${student.name}: ${notMarked}`);
    if (this.isAlone)
      this.onlyReport = (this.format === 'gradescope' ? gradescopeReport : textReport)(
        marked,
        scheme,
      );
    this.reportFiles?.write(this.pathOf(student), textReport(marked, scheme));
  }

  /** Gives the exit status. `closing` is for the teacher, below the table. */
  end(rows: readonly Row[], scheme: Scheme, closing?: readonly string[]): number {
    this.reportFiles?.close();
    write(
      this.format === 'csv'
        ? printedCsv(rows, scheme)
        : (this.onlyReport ?? classSummary(rows, scheme)),
    );
    if (closing && this.format === 'text') write(asLines('', ...closing));
    else closing?.forEach(remark);
    if (
      !this.request.command &&
      2 * rows.filter(({ failsAtOnce }) => failsAtOnce).length > rows.length
    )
      remark(
        "nearly every case fails at its first lines; if the wording is the student's own, try --by rules",
      );
    return rows.every(({ isPerfect }) => isPerfect) ? 0 : 1;
  }

  private pathOf({ name, id }: Student): string {
    return this.request.command?.[0] ?? (id ? `${name}_${id}` : name);
  }
}
