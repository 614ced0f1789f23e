// The class under review. `decisions.csv` stays the truth: it is read again before each answer.
import { isDeepStrictEqual } from 'node:util';
import { UserError } from '../common/user-error.ts';
import { type Decision, topicOf } from '../marking/decisions/decision.ts';
import { type Entry, rewritten, saveDecisions } from '../marking/decisions/rewrite.ts';
import type { ClassFolder, Decided } from '../marking/folder/class-folder.ts';
import { readDismissed, setDismissed } from '../marking/folder/dismissed.ts';
import type { Mend } from '../marking/folder/mends.ts';
import type { ClassRecord, Enrolled } from '../marking/folder/record.ts';
import { Results } from '../marking/folder/results.ts';
import type { Marked } from '../marking/mark.ts';
import { type Reported, reportedOf } from '../reports/class/reported.ts';
import { type PairView, pairsOf } from '../reports/class/similar.ts';
import { reportViewOf } from '../reports/class/view.ts';
import type { Change, Detail, Update } from './protocol.ts';

const MOST_COMMENTS = 200;

export type WholeRecord = ClassRecord &
  Required<Pick<ClassRecord, 'game' | 'scheme' | 'course' | 'settings'>>;

/** The file or another tab has changed what the page was about to replace. */
export class Conflict extends UserError {}

const entryOf = ({ rule, points, comment }: Entry): Entry => ({ rule, points, comment });
const areAlike = (one: Entry, other: Entry): boolean =>
  isDeepStrictEqual(entryOf(one), entryOf(other));

export class OpenClass {
  readonly folder: ClassFolder;
  readonly record: WholeRecord;
  readonly results: Results;
  /** Goes up with each change of a mark or a decision. */
  revision = 0;
  decided: Decided = { byStudent: new Map(), decidedOn: {} };
  private readonly seats: { reported: Reported; decisions: string; revision: number }[] = [];
  private readonly decidedIn: (text: string) => Decided;
  private text: string | undefined;

  constructor(folder: ClassFolder) {
    const { record, path } = folder;
    if (folder.isUpgraded)
      throw new UserError(
        `${path} has no sources yet, since an earlier hunter made it: run hunter grade into it once more`,
      );
    if (!record.scheme)
      throw new UserError(
        `${path} is no marked class: make one with hunter grade --class DOWNLOAD --out DIR`,
      );
    if (!record.hasBeenWhole)
      throw new UserError(`${path} is only partly marked: run hunter grade into it again`);
    this.folder = folder;
    this.record = record as WholeRecord;
    this.results = new Results(path, this.record.settings);
    this.decidedIn = folder.decisionsReader(record.students, record.scheme);
    this.refresh();
  }

  get reported(): Reported[] {
    return this.seats.map(({ reported }) => reported);
  }

  /** Takes in any edit of the file. A wrong line changes nothing, and is thrown. */
  refresh(): void {
    const text = this.folder.decisionsText();
    if (text !== this.text) this.prepare(text)();
  }

  studentAt(index: number): Enrolled {
    const student = this.record.students[index];
    if (!student) throw new UserError('there is no such student');
    return student;
  }

  markedOf(student: Enrolled, decided = this.decided): Marked {
    return this.folder.markOf(student, this.results, decided, this.record.scheme);
  }

  mendOf(student: Enrolled): Mend | undefined {
    return this.folder.mendOf(student, this.decided);
  }

  detailOf(student: Enrolled): Detail {
    const marked = this.markedOf(student);
    return {
      report: reportViewOf(marked),
      decisions: decisionsOf(student, this.decided),
      versions: marked.versions,
      main: marked.version.name,
    };
  }

  changesSince(revision: number): Pick<Update, 'revision' | 'students' | 'comments'> {
    const counts = new Map<string, number>();
    for (const { comment } of [...this.decided.byStudent.values()].flat())
      if (comment) counts.set(comment, (counts.get(comment) ?? 0) + 1);
    const commonest = [...counts].sort(([, one], [, other]) => other - one);
    return {
      revision: this.revision,
      students: this.seats.flatMap((seat, index) =>
        seat.revision > revision ? [[index, seat.reported.summary] as const] : [],
      ),
      comments: commonest.slice(0, MOST_COMMENTS).map(([comment]) => comment),
    };
  }

  decide(student: Enrolled, { topic, was, now }: Change): void {
    this.refresh();
    const onTopic = (decided: Decided) =>
      (decided.byStudent.get(student.key) ?? []).filter((each) => topicOf(each) === topic);
    const present = onTopic(this.decided);
    if (!isDeepStrictEqual(present.map(entryOf), was.map(entryOf)))
      throw new Conflict(
        'this was changed elsewhere meanwhile. Look at it, and save again to replace it',
      );

    const added = now.map((entry) => ({ ...entry, comment: tidied(entry.comment) }));
    const removed: typeof present = [];
    for (const old of present) {
      const same = added.findIndex((entry) => areAlike(entry, old));
      if (same < 0) removed.push(old);
      else added.splice(same, 1);
    }
    const text = rewritten(
      this.text ?? '',
      student.id || student.name,
      removed.map(({ line }) => line),
      added,
    );
    const takeIn = this.prepare(text, (decided) => {
      if (onTopic(decided).length !== now.length)
        throw new UserError('decisions.csv cannot say this');
    });
    saveDecisions(this.folder.decisionsPath, text);
    takeIn();
    if (onTopic(this.decided).some(({ isOutdated }) => isOutdated)) this.confirm(student, topic);
  }

  /** The teacher has had a second look at these decisions. */
  confirm(student: Enrolled, topic?: string): void {
    const decisions = this.decided.byStudent.get(student.key) ?? [];
    this.folder.confirm(decisions.filter((each) => topic === undefined || topicOf(each) === topic));
    this.prepare(this.text ?? '')();
  }

  get pairs(): PairView[] {
    return pairsOf(this.record, readDismissed(this.folder.path));
  }

  dismiss({ sides }: PairView, isDismissed: boolean): void {
    setDismissed(this.folder.path, sides, isDismissed);
    this.revision++;
  }

  /** Does all that can fail, and gives the step that makes the text count. */
  private prepare(text: string, check?: (decided: Decided) => void): () => void {
    const decided = this.decidedIn(text);
    check?.(decided);
    const revision = this.revision + 1;
    const seats = this.record.students.map((student, index) => {
      const decisions = JSON.stringify(decisionsOf(student, decided));
      const seat = this.seats[index];
      if (seat?.decisions === decisions) return seat;
      const reported = reportedOf(student, this.markedOf(student, decided), this.record.scheme);
      return { reported, decisions, revision };
    });
    return () => {
      Object.assign(this, { text, decided, revision, seats });
    };
  }
}

function decisionsOf({ key }: Enrolled, { byStudent }: Decided): Decision[] {
  return (byStudent.get(key) ?? []).map((each) => ({
    ...entryOf(each),
    kind: each.kind,
    isOutdated: each.isOutdated,
  }));
}

function tidied(comment: string): string {
  return comment
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\n]/gu, ' ')
    .trim();
}
