import { appendFileSync, rmSync, writeFileSync } from 'node:fs';
import { causeOf } from '../common/attempt.ts';
import { UserError } from '../common/user-error.ts';

export interface NewFile {
  readonly path: string;
  readonly text: string;
}

/** Files that belong together. If one cannot be written, all are removed: a cut-off case would pass for whole. */
export class NewFiles {
  private readonly verb: string;
  private readonly made: string[] = [];

  constructor(verb: string) {
    this.verb = verb;
  }

  create(files: readonly NewFile[]): void {
    for (const { path, text } of files) {
      this.orUndo(path, () => writeFileSync(path, '', { flag: 'wx' }));
      this.made.push(path);
      this.append({ path, text });
    }
  }

  append({ path, text }: NewFile): void {
    if (text !== '' && this.made.length > 0) this.orUndo(path, () => appendFileSync(path, text));
  }

  private orUndo(path: string, write: () => void): void {
    try {
      write();
    } catch (error) {
      const kept = this.made.length > 0 ? '; none of its files is kept' : '';
      for (const made of this.made.splice(0)) rmSync(made, { force: true });
      throw new UserError(`cannot ${this.verb} ${path}: ${causeOf(error)}${kept}`);
    }
  }
}
