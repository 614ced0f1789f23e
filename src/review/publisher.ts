import { strayRemarks } from '../classroom/decisions/file.ts';
import type { Markbook } from '../classroom/markbook.ts';
import { publish } from '../classroom/outputs.ts';
import { asShown } from '../classroom/reported.ts';

/** Brings the outputs in line with the decisions. That takes longer than a save, so no save waits for it. */
export class Publisher {
  /** On the gradebook, and on what happened to the folder. */
  remarks: readonly string[] = [];
  /** Why the last try failed. */
  trouble: string | undefined;
  private readonly markbook: Markbook;
  private readonly tell: (line: string) => void;
  private told = 0;
  private published = 0;
  private last = Promise.resolve();

  constructor(markbook: Markbook, tell: (line: string) => void) {
    this.markbook = markbook;
    this.tell = tell;
  }

  /** Once this is done, the outputs hold every decision so far. */
  catchUp(): Promise<void> {
    const next = (): Promise<void> => this.publish();
    this.last = this.last.then(next, next);
    return this.last;
  }

  private async publish(): Promise<void> {
    const { folder, revision, seats } = this.markbook;
    if (revision === this.published) return;
    try {
      const students = seats.map(({ reported }) => asShown(reported));
      const remarks = await publish(this.markbook, { students });
      const notes = [...folder.remarks, ...strayRemarks(folder)];
      folder.remarks.slice(this.told).forEach(this.tell);
      this.told = folder.remarks.length;
      this.remarks = [...remarks, ...notes];
      this.published = revision;
      this.trouble = undefined;
    } catch (error) {
      this.trouble = `the decisions are saved, but the outputs are behind: ${(error as Error).message}`;
      throw error;
    }
  }
}
