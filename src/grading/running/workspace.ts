import { chmodSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { attempt } from '../../common/user-error.ts';

/** The one temporary folder under which all of a grading's files lie. */
export class Workspace {
  private readonly root = attempt('make a temporary folder', () =>
    mkdtempSync(resolve(tmpdir(), 'hunter-')),
  );
  private count = 0;

  newFolder(): string {
    const path = this.newPath();
    attempt('make a temporary folder', () => mkdirSync(path));
    return path;
  }

  newFile(text: string, extension: string): string {
    const path = this.newPath() + extension;
    attempt('write a temporary file', () => writeFileSync(path, text));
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

function removeFolder(folder: string): void {
  const remove = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  try {
    remove();
  } catch {
    unlock(folder);
    remove();
  }
}

/** A submission may have made folders that even their owner cannot enter. */
function unlock(folder: string): void {
  chmodSync(folder, 0o700);
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) unlock(join(folder, entry.name));
  }
}
