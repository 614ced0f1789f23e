// Every student's mark, from the stored results and `decisions.csv`, which stays the truth.

import { isDeepStrictEqual } from 'node:util';
import { join as joinWords } from 'shlex';
import { UserError } from '../common/user-error.ts';
import { isAlike } from '../games/kit/course.ts';
import type { Entry } from '../marking/decision.ts';
import { entryOf, topicOf } from '../marking/decision.ts';
import type { Marked } from '../marking/mark.ts';
import { markOf } from '../marking/mark.ts';
import type { Result } from '../marking/result.ts';
import type { Scheme } from '../marking/scheme.ts';
import {
  DECISIONS,
  decisionsText,
  keepVanished,
  nameInFile,
  namingFile,
  restoreDecisions,
} from './decisions/file.ts';
import { linesIn, WrongLine } from './decisions/lines.ts';
import type { Known, Recalled } from './decisions/memory.ts';
import { basisNow, memoOf, recalled } from './decisions/memory.ts';
import {
  finderAmong,
  refuseContradiction,
  resolved,
  WHOLE_CLASS,
  withVersionAmong,
} from './decisions/resolve.ts';
import type { Edit } from './decisions/rewrite.ts';
import { rewritten, saveDecisions } from './decisions/rewrite.ts';
import type { MarkedFolder } from './folder.ts';
import type { Mend } from './mends.ts';
import { countingMend } from './mends.ts';
import type { PairView } from './pairs.ts';
import { nameOfPair } from './pairs.ts';
import type { Enrolled } from './record.ts';
import { handInOf } from './record.ts';
import type { Reported } from './reported.ts';
import { reportedOf } from './reported.ts';
import type { StoredResult } from './results.ts';
import { covers, resultsIn, type Shelf } from './results.ts';
import type { Basis, Memo, TeacherWork } from './teacher.ts';

/** A student's decisions on one topic, as the teacher saw them and as they are to be. */
export interface Change {
  readonly key: string;
  readonly topic: string;
  readonly was: readonly Based[];
  readonly now: readonly Based[];
}

/** One without a basis is made now. */
export type Based = Entry & { readonly basis?: Basis };

/** The file or another tab has changed what was about to be replaced. */
export class Conflict extends UserError {}

export type Decided = ReadonlyMap<string, readonly Known[]>;

interface Seat {
  readonly reported: Reported;
  readonly decisions: string;
  readonly revision: number;
}

export class Markbook {
  readonly folder: MarkedFolder;
  readonly scheme: Scheme;
  readonly results: Shelf<StoredResult>;
  /** Goes up with each change of a mark or a decision. */
  revision = 0;
  decided: Decided = new Map();
  seats: readonly Seat[] = [];
  /** What edits of the file have taken away since it was opened. */
  vanished: readonly Memo[] = [];
  /** Who makes the new decisions. */
  marker: string | undefined;
  private readonly students: readonly Enrolled[];
  private readonly find: (typed: string) => Enrolled;
  private text: string | undefined;

  /** Only `students` are marked, but a decision may be about anyone in the class. */
  constructor(
    folder: MarkedFolder,
    scheme: Scheme,
    settings: string,
    students = folder.record.students,
  ) {
    this.folder = folder;
    this.scheme = scheme;
    this.results = resultsIn(folder.path, settings);
    this.students = students;
    this.marker = folder.record.share?.marker;
    this.find = finderAmong(folder.record.students);
  }

  /** Takes in any edit of the file. A wrong line changes nothing, and is thrown. */
  refresh(): void {
    restoreDecisions(this.folder);
    const text = decisionsText(this.folder.at(DECISIONS));
    if (text !== this.text) this.prepare(text, this.folder.teacher.decisions)();
  }

  /** All of the changes count, or none. One that is made already is no conflict. */
  decide(changes: readonly Change[]): void {
    const { text, memos } = this.with(changes);
    try {
      const takeIn = this.prepare(text, memos, true);
      if (text !== this.text) saveDecisions(this.folder.at(DECISIONS), text);
      takeIn();
    } catch (error) {
      // The line is ours, so its number would mislead.
      throw error instanceof WrongLine ? new UserError(error.trouble) : error;
    }
  }

  /** For changes with mends that are yet to be judged. The marks are behind until the next run. */
  enter(changes: readonly Change[], work: Partial<TeacherWork>): void {
    const { text, memos } = this.with(changes);
    const { decisions } = this.read(text, memos);
    this.folder.saveWork({ decisions: decisions.map(memoOf) });
    saveDecisions(this.folder.at(DECISIONS), text);
    this.folder.saveWork(work);
  }

  /** A student's own lines on one topic. */
  entriesOn(key: string, topic: string): Based[] {
    return this.decisionsOf({ key })
      .filter((each) => topicOf(each) === topic)
      .map((each) => ({ ...entryOf(each), basis: each.basis }));
  }

  forgetVanished(): void {
    this.vanished = [];
    this.revision++;
  }

  dismiss({ sides }: PairView, isDismissed: boolean): void {
    const others = this.folder.teacher.dismissed.filter((name) => name !== nameOfPair(sides));
    this.folder.saveWork({ dismissed: isDismissed ? [...others, nameOfPair(sides)] : others });
    this.revision++;
  }

  decisionsOf({ key }: Pick<Enrolled, 'key'>, decided = this.decided): readonly Known[] {
    return decided.get(key) ?? [];
  }

  /** What the file says now, without marking anybody. */
  read(
    text = decisionsText(this.folder.at(DECISIONS)),
    memos: readonly Memo[] = this.folder.teacher.decisions,
  ): Recalled & { decided: Decided } {
    const { columns, idle = [] } = this.scheme;
    const shown = this.folder.record.marked?.scheme.columns ?? columns;
    // A course may have dropped a criterion that was decided.
    const former = memos.flatMap(({ kind, rule }) => (kind === 'rule' ? rule : []));
    const names = [...new Set([...idle, ...shown.map(({ name }) => name), ...former])];
    const all = namingFile(this.folder, () =>
      recalled(
        resolved(linesIn(text), this.find, columns, names),
        memos,
        columns,
        shown,
        this.marker,
      ),
    );
    const decided = new Map<string, Known[]>();
    for (const each of all.decisions) {
      const earlier = decided.get(each.student.key) ?? [];
      namingFile(this.folder, () => refuseContradiction(each, earlier));
      decided.set(each.student.key, [...earlier, each]);
    }
    return { ...all, decided };
  }

  /** The mended copy that counts, if the teacher has made one of the present hand-in. */
  mendOf(student: Enrolled, decided = this.decided): Mend | undefined {
    return namingFile(this.folder, () =>
      countingMend(this.folder.path, student, this.decisionsOf(student, decided)),
    );
  }

  markedOf(student: Enrolled, decided = this.decided): Marked {
    const result = student.carried ?? this.resultOf(handInOf(student), student);
    const names = result.versions.map(({ name }) => name);
    const mend = this.mendOf(student, decided);
    const decisions = this.bearingOn(student, decided).map((decision) =>
      decision.kind === 'mend' && !mend
        ? { ...decision, isSetAside: true }
        : namingFile(this.folder, () => withVersionAmong(decision, names)),
    );
    if (!mend) return markOf(student, result, decisions, this.scheme);
    const { versions } = this.resultOf(mend.name, student);
    const version = versions.find(({ name }) => name === mend.version) ?? versions[0];
    return markOf(student, result, decisions, this.scheme, { version, changes: mend.changes });
  }

  /** The lines for everyone, but where the student's own win, and then those. */
  private bearingOn(student: Enrolled, decided: Decided): Known[] {
    const own = this.decisionsOf(student, decided);
    const overridden = own.flatMap((each) => (each.points === undefined ? [] : topicOf(each)));
    const common = this.decisionsOf(WHOLE_CLASS, decided).flatMap((each) => {
      if (!overridden.includes(topicOf(each))) return each;
      return each.kind === 'adjust' ? { ...each, isSetAside: true } : [];
    });
    return [...common, ...own];
  }

  private with(changes: readonly Change[]): { text: string; memos: Memo[] } {
    this.refresh();
    const edits = changes.map((change) => this.editFor(change));
    const changed = new Set(changes.map(({ key, topic }) => `${topic}\n${key}`));
    const others = this.folder.teacher.decisions.filter(
      (each) => !changed.has(`${topicOf(each)}\n${each.key}`),
    );
    return {
      text: rewritten(this.text ?? '', edits),
      memos: [...others, ...edits.flatMap((edit) => edit.memos)],
    };
  }

  private resultOf(handIn: string, { name }: Enrolled): Result {
    const result = this.results.read(handIn);
    if (result && covers(result, this.scheme)) return result;
    throw new UserError(
      `the result of ${name} is missing or damaged: ${gradeCommandFor(this.folder)} makes it again`,
    );
  }

  private editFor({ key, topic, was, now }: Change): Edit & { memos: Memo[] } {
    const student = [WHOLE_CLASS, ...this.folder.record.students].find((each) => each.key === key);
    if (!student) throw new UserError('there is no such student');
    const wanted = now.map((entry) => ({ ...entry, comment: tidied(entry.comment) }));
    const present = this.decisionsOf(student).filter((each) => topicOf(each) === topic);
    if (![was, wanted].some((each) => isDeepStrictEqual(present.map(entryOf), each.map(entryOf))))
      throw new Conflict('this was changed elsewhere meanwhile');

    const [added, removed]: [Based[], Known[]] = [[...wanted], []];
    for (const old of present) {
      const same = added.findIndex((entry) => isDeepStrictEqual(entryOf(entry), entryOf(old)));
      if (same < 0) removed.push(old);
      else added.splice(same, 1);
    }
    const kind = topic.replace(/ .*/, '') as Memo['kind'];
    const column = this.scheme.columns.find(({ name }) => topic === `rule ${name}`);
    const memos = wanted.map((entry) => {
      const reworded = removed.find(
        ({ rule, points }) => rule === entry.rule && points === entry.points,
      );
      const basis = entry.basis ?? reworded?.basis ?? basisNow(student, column, this.marker);
      return { key, kind, ...entryOf(entry), basis };
    });
    return { student: nameInFile(student), removed: removed.map(({ line }) => line), added, memos };
  }

  /** Does all that can fail on the text, and gives the step that makes it count. */
  private prepare(text: string, memos: readonly Memo[], isOurs = false): () => void {
    const { decided, decisions, vanished } = this.read(text, memos);
    if (isOurs && vanished.length > 0) throw new UserError('this cannot be saved as it is typed');
    const revision = this.revision + 1;
    const seats = this.students.map((student, index): Seat => {
      const own = JSON.stringify(this.bearingOn(student, decided).map(memoOf));
      const seat = this.seats[index];
      if (seat?.decisions === own) return seat;
      const reported = reportedOf(student, this.markedOf(student, decided), this.scheme);
      return { reported, decisions: own, revision };
    });
    return () => {
      keepVanished(this.folder, vanished);
      const [fresh, { decisions: old, edits = 0 }] = [decisions.map(memoOf), this.folder.teacher];
      const gistOf = (all: readonly Memo[]): unknown =>
        all.map((each) => [each.key, entryOf(each), each.basis.handIn]);
      this.folder.saveWork({
        decisions: fresh,
        edits: edits + Number(!isAlike(gistOf(fresh), gistOf(old))),
      });
      const isBack = (memo: Memo): boolean =>
        fresh.some((each) => each.key === memo.key && isAlike(entryOf(each), entryOf(memo)));
      this.vanished = [...this.vanished, ...vanished].filter((memo) => !isBack(memo));
      Object.assign(this, { text, decided, revision, seats });
    };
  }
}

/** Of a folder whose last run came to its end. */
export function markbookOf(folder: MarkedFolder): Markbook {
  const { marked, isPending, students } = folder.record;
  if (students.length === 0)
    throw new UserError(
      `${folder.path} is no marked class: make one with hunter grade GAME --class DOWNLOAD --out DIR`,
    );
  if (!marked || isPending)
    throw new UserError(`${folder.path} is not up to date: run ${gradeCommandFor(folder)} first`);
  const markbook = new Markbook(folder, marked.scheme, marked.settings);
  markbook.refresh();
  return markbook;
}

export function gradeCommandFor({ path }: MarkedFolder): string {
  return `"${joinWords(['hunter', 'grade', '--out', path])}"`;
}

function tidied(comment: string): string {
  return comment
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\n]/gu, ' ')
    .trim();
}
