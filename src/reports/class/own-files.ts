import { lstatSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { attempt, UserError } from '../../common/user-error.ts';

const LIST = '.hunter-files';
const OWN_NAME =
  /^(marks\.csv|index\.html|feedback\.zip|gradebook\.csv|reports\/[^/]+\.report\.txt)$/;

/** A folder in which we replace what we wrote before, and nothing else. A hidden file lists what that is. */
export class OwnFiles {
  private readonly folder: string;
  private readonly earlier: readonly string[];
  private readonly planned: readonly string[];

  constructor(folder: string, planned: readonly string[]) {
    this.folder = folder;
    this.planned = planned;
    const exists = (name: string): boolean =>
      lstatSync(join(folder, name), { throwIfNoEntry: false }) !== undefined;
    const list = attempt(`write into ${folder}`, () => {
      mkdirSync(folder, { recursive: true });
      return exists(LIST) ? readFileSync(join(folder, LIST), 'utf8') : '';
    });
    this.earlier = list.split('\n').filter((name) => OWN_NAME.test(name));
    const ours = new Set(this.earlier);
    const foreign = attempt(`write into ${folder}`, () =>
      planned.find((name) => !ours.has(name) && exists(name)),
    );
    if (foreign)
      throw new UserError(
        `${join(folder, foreign)} is there already, and is not ours to replace: move it, or give another --out`,
      );
    this.write(LIST, [...new Set([...this.earlier, ...planned])].join('\n'));
  }

  pathOf(name: string): string {
    return join(this.folder, name);
  }

  /** Whole or not at all. */
  write(name: string, content: string | Uint8Array): void {
    const [path, draft] = [this.pathOf(name), this.pathOf(`${LIST}.new`)];
    try {
      attempt(`write ${path}`, () => {
        mkdirSync(dirname(path), { recursive: true });
        writeFileSync(draft, content);
        renameSync(draft, path);
      });
    } finally {
      rmSync(draft, { force: true });
    }
  }

  /** What an earlier run left would pass for part of this one. */
  removeStale(): void {
    const planned = new Set(this.planned);
    for (const name of this.earlier.filter((each) => !planned.has(each)))
      rmSync(this.pathOf(name), { force: true });
    this.write(LIST, this.planned.join('\n'));
  }
}
