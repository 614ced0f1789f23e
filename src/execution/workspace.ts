import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readlinkSync,
  renameSync,
  rmSync,
  statfsSync,
  writeFileSync,
} from 'node:fs';
import { hostname, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { crc32 } from 'node:zlib';
import { attempt } from '../common/attempt.ts';
import { UserError } from '../common/user-error.ts';

const LEAST_ROOM = 64 * 2 ** 20;
const PID_NAMESPACE = '/proc/self/ns/pid';

/** A process id means something only on one machine, and in one container. */
function ownPrefix(): string {
  const namespace = existsSync(PID_NAMESPACE) ? readlinkSync(PID_NAMESPACE) : '';
  return `hunter-${crc32(`${hostname()} ${namespace} ${process.getuid?.()}`).toString(36)}-`;
}

/** A run that was killed could not remove its own folder. */
function removeLeftovers(): void {
  const prefix = ownPrefix();
  for (const name of readdirSync(tmpdir()).filter((each) => each.startsWith(prefix))) {
    const path = join(tmpdir(), name);
    const stats = lstatSync(path, { throwIfNoEntry: false });
    const isOurs = stats?.isDirectory() && stats.uid === (process.getuid?.() ?? stats.uid);
    if (isOurs && hasEnded(Number.parseInt(name.slice(prefix.length), 10))) removeFolder(path);
  }
}

function hasEnded(pid: number): boolean {
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}

/** The one temporary folder under which all of a grading's files lie. */
export class Workspace {
  private readonly root = attempt('make a temporary folder', () =>
    mkdtempSync(resolve(tmpdir(), `${ownPrefix()}${process.pid}-`)),
  );
  private count = 0;

  constructor() {
    removeLeftovers();
  }

  newFolder(): string {
    const path = this.newPath();
    attempt('make a temporary folder', () => mkdirSync(path));
    return path;
  }

  newFile(bytes: Uint8Array, extension: string): string {
    const path = this.newPath() + extension;
    attempt('write a temporary file', () => writeFileSync(path, bytes));
    return path;
  }

  /** Lends a new folder, and removes it afterwards. */
  async withFolder<Result>(use: (folder: string) => Promise<Result>): Promise<Result> {
    const folder = this.newFolder();
    try {
      return await use(folder);
    } finally {
      removeFolder(folder);
    }
  }

  remove(): void {
    removeFolder(this.root);
  }

  private newPath(): string {
    return join(this.root, `${++this.count}`);
  }
}

/** Throws if a compiler's `log` tells of a full disk, and that is true: a source can forge a log. */
export function checkForRoom(folder: string, log: string): void {
  const [cause] = /No space left on device|Disk quota exceeded/i.exec(log) ?? [];
  if (!cause) return;
  const { bavail, bsize, files, ffree } = statfsSync(folder);
  if (bavail * bsize > LEAST_ROOM && (files === 0 || ffree > 100)) return;
  throw new UserError(`cannot write in the temporary folder ${tmpdir()}: ${cause.toLowerCase()}`);
}

export function isEmptyFolder(folder: string): boolean {
  try {
    return readdirSync(folder).length === 0;
  } catch {
    return false;
  }
}

/** What a submission left there must not stop the others from being graded. */
export function removeFolder(folder: string): void {
  for (const prepare of [() => {}, unlockAndFlatten]) {
    try {
      prepare(folder);
      rmSync(folder, { recursive: true, force: true });
      return;
    } catch {
      // The next way is tried. After the last, the folder stays.
    }
  }
}

/** Folders may be closed even to their owner, or lie deeper than a path can name. */
function unlockAndFlatten(root: string): void {
  chmodSync(root, 0o700);
  const folders = [root];
  for (const folder of folders) {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      if (!entry.isDirectory()) continue;
      const [path, moved] = [join(folder, entry.name), join(root, `moved-${folders.length}`)];
      chmodSync(path, 0o700);
      renameSync(path, moved);
      folders.push(moved);
    }
  }
}
