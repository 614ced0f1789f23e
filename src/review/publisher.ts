import { copiesKept } from '../reports/class/news.ts';
import { publishOutputs } from '../reports/class/publish.ts';
import { gradebookOf } from '../reports/gradebook/in-folder.ts';
import type { OpenClass } from './open-class.ts';

/** Brings the outputs in line with the decisions. That takes longer than a save, so no save waits for it. */
export class Publisher {
  /** On the gradebook, and on any copies that were kept. */
  remarks: readonly string[] = [];
  /** Why the last try failed. */
  trouble: string | undefined;
  private readonly open: OpenClass;
  private readonly tell: (line: string) => void;
  private readonly copies: string[] = [];
  private published = 0;
  private last = Promise.resolve();

  constructor(open: OpenClass, tell: (line: string) => void) {
    this.open = open;
    this.tell = tell;
  }

  /** Once this is done, the outputs hold every decision so far. */
  catchUp(): Promise<void> {
    const publish = (): Promise<void> => this.publish();
    this.last = this.last.then(publish, publish);
    return this.last;
  }

  private async publish(): Promise<void> {
    const { folder, record, revision, reported } = this.open;
    if (revision === this.published) return;
    const { open } = this;
    try {
      const { copies, remarks } = await publishOutputs(folder, reported, gradebookOf(folder), {
        game: record.game,
        scheme: record.scheme,
        // Read last, since a second look may be taken while the outputs are made.
        get decidedOn() {
          return open.decided.decidedOn;
        },
      });
      const kept = copiesKept(folder, copies);
      kept.forEach(this.tell);
      this.copies.push(...kept);
      this.remarks = [...remarks, ...this.copies];
      this.published = revision;
      this.trouble = undefined;
    } catch (error) {
      this.trouble = `the decisions are saved, but the outputs are behind: ${(error as Error).message}`;
      throw error;
    }
  }
}
