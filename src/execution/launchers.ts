import { dirname } from 'node:path';
import pLimit, { type LimitFunction } from 'p-limit';
import { causeOf } from '../common/attempt.ts';
import { UserError } from '../common/user-error.ts';
import { type Launch, type Launched, Launcher, LauncherLost } from './launcher.ts';
import { GradingStopped } from './program.ts';
import { isEmptyFolder, removeFolder, type Workspace } from './workspace.ts';

/** The bits that a launcher reports, and what is not enforced without each. */
const GUARDS: readonly [bit: number, otherwise: string][] = [
  [1, 'read and change your files'],
  [2, 'empty the files that it can read'],
  [
    4,
    "use the network, signal other processes, change a file's mode, and start processes that stay",
  ],
];

interface Slot {
  readonly launcher: Launcher;
  folder: string;
}

/** The launchers, each with an empty folder for its next run. */
export class Launchers {
  private readonly file: string;
  private readonly confines: boolean;
  private readonly workspace: Workspace;
  private readonly inSlot: LimitFunction;
  private readonly all: Launcher[] = [];
  private readonly idle: Slot[] = [];
  private isClosed = false;

  constructor(file: string, jobs: number, confines: boolean, workspace: Workspace) {
    this.file = file;
    this.confines = confines;
    this.workspace = workspace;
    // A core would stand idle between an answer and the next request. Sources are timed by their
    // CPU time, so sharing one fails nobody.
    this.inSlot = pLimit(jobs > 1 ? 2 * jobs : 1);
  }

  /** What a submission can do here that it should not be able to. */
  async gaps(): Promise<string[]> {
    const slot = this.newSlot();
    const guards = await slot.launcher.guards.catch((error: unknown) => {
      throw new UserError(
        `cannot run a program in ${dirname(dirname(this.file))} (${causeOf(error)}): ` +
          'if that folder is mounted noexec, set TMPDIR to another',
      );
    });
    this.idle.push(slot);
    // Who cannot guard files at all need not hear about their sizes.
    const enforced = guards & 1 ? guards : guards | 2;
    return GUARDS.flatMap(([bit, otherwise]) => (enforced & bit ? [] : otherwise));
  }

  /** Without a `folder`, the program starts in an empty one. */
  launch(request: Omit<Launch, 'folder'> & { readonly folder?: string }): Promise<Launched> {
    return this.inSlot(async () => {
      this.checkIsOpen();
      const slot = this.idle.pop() ?? this.newSlot();
      const readable = this.confines ? request.readable : [];
      try {
        const run = await slot.launcher.launch({ folder: slot.folder, ...request, readable });
        this.checkIsOpen();
        if (!isEmptyFolder(slot.folder)) {
          removeFolder(slot.folder);
          slot.folder = this.workspace.newFolder();
        }
        this.idle.push(slot);
        return run;
      } catch (error) {
        if (!(error instanceof LauncherLost)) throw error;
        // Only an unconfined program can kill its parent, and that must not stop the class.
        if (!error.signal || (await slot.launcher.guards) & 4) throw new UserError(error.message);
        return { stdout: Buffer.alloc(0), stderr: '', status: null, signal: error.signal };
      }
    });
  }

  /** Resolves once every launcher has killed its program and gone. */
  close(): Promise<unknown> {
    this.isClosed = true;
    for (const launcher of this.all) launcher.close();
    return Promise.all(this.all.map(({ ended }) => ended));
  }

  private checkIsOpen(): void {
    if (this.isClosed) throw new GradingStopped('grading was stopped');
  }

  private newSlot(): Slot {
    const launcher = new Launcher(this.file, dirname(this.file), this.confines);
    this.all.push(launcher);
    return { launcher, folder: this.workspace.newFolder() };
  }
}
