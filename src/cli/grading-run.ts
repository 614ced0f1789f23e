import pLimit from 'p-limit';
import { listed } from '../common/lines.ts';
import { textOption } from '../common/options.ts';
import { UserError } from '../common/user-error.ts';
import type { Game } from '../games/game.ts';
import type { Grader, Tools } from '../marking/grader.ts';
import type { Marked } from '../marking/mark.ts';
import type { Result } from '../marking/result.ts';
import type { Scheme } from '../marking/scheme.ts';
import { textReport } from '../reports/formats.ts';
import { gradescopeReport } from '../reports/gradescope.ts';
import { ReportFiles } from '../reports/report-files.ts';
import type { Row } from '../reports/row.ts';
import type { Download } from '../submissions/download.ts';
import type { Openable, Submission } from '../submissions/submission.ts';
import { compilerOf, type Format, formatOf, jobsOf } from './grade-options.ts';
import { progressLine } from './progress.ts';
import { type Marking, markingOf, wayOf } from './schemes.ts';
import { remark } from './streams.ts';
import { tuneEngine } from './tune-engine.ts';
import type { Wanted } from './what-to-grade.ts';

export const warn = (line: string): void => remark(`warning: ${line}`);

/** What one `hunter grade` does, with a folder or without. */
export class GradingRun {
  readonly game: Game;
  readonly wanted: Wanted;
  readonly format: Format;
  readonly jobs: number;
  readonly compiler: Tools['compiler'];
  /** What is printed in place of a table, for a submission that is graded alone. */
  onlyReport: string | undefined;
  private readonly by: Scheme['by'];
  private isAlone = false;
  private reportFiles: ReportFiles | undefined;
  private prepared: Promise<Marking> | undefined;

  constructor(game: Game, wanted: Wanted) {
    this.game = game;
    this.wanted = wanted;
    this.format = formatOf(wanted.options);
    this.jobs = jobsOf(wanted.options);
    this.compiler = compilerOf(wanted.options);
    this.by = wayOf(wanted.options, !wanted.command);
  }

  /** It is slow, so the compiler may build the first sources meanwhile. */
  marking(): Promise<Marking> {
    this.prepared ??= markingOf(this.game, this.wanted.options, !this.wanted.command);
    return this.prepared;
  }

  begin({ submissions, strays }: Download): void {
    const { options } = this.wanted;
    if (this.format === 'gradescope' && submissions.length > 1)
      throw new UserError(`--format gradescope takes one submission, not ${submissions.length}`);
    this.isAlone = submissions.length === 1 && (!options.class || this.format === 'gradescope');
    const reports = textOption(options, 'reports');
    this.reportFiles = reports ? new ReportFiles(reports) : undefined;
    this.reportFiles?.reserve(submissions.map((submission) => this.pathOf(submission)));
    if (strays.length > 0) warn(`nobody's submission, and so not marked: ${listed(strays)}`);
    tuneEngine(this.by === 'rules' || this.compiler === 'embedded', submissions.length);
  }

  async judgeEach<Item>(
    grader: Grader,
    items: readonly Item[],
    open: (item: Item) => Openable,
    keep: (item: Item, result: Result) => void | Promise<void>,
  ): Promise<void> {
    if (items.length === 0) return;
    const { command, options } = this.wanted;
    const gradeOne = command
      ? grader.forCommand(command)
      : await grader.forSources({
          compiler: this.compiler,
          confines: !options['no-sandbox'],
          warn,
        });
    const progress = progressLine(items.length);
    await pLimit(this.jobs)
      .map(items, async (item) => {
        await keep(item, await gradeOne(open(item), async () => (await this.marking()).judge));
        progress.advance();
      })
      .finally(progress.erase);
  }

  /** Sees to the reports that were asked for. */
  report(marked: Marked, scheme: Scheme, submission: Submission | undefined): void {
    const { isAClass, notMarked } = marked.version.making;
    if (submission && this.isAlone) {
      if (isAClass) throw new UserError(`${submission.name}: ${notMarked}`);
      this.onlyReport = (this.format === 'gradescope' ? gradescopeReport : textReport)(
        marked,
        scheme,
      );
    }
    if (submission) this.reportFiles?.write(this.pathOf(submission), textReport(marked, scheme));
  }

  end(): void {
    this.reportFiles?.close();
  }

  private pathOf({ name, id }: Submission): string {
    return this.wanted.command?.[0] ?? (id ? `${name}_${id}` : name);
  }
}

export interface Graded {
  readonly rows: readonly Row[];
  /** For the teacher, below the table. */
  readonly closing?: readonly string[];
}
