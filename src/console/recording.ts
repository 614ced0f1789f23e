import { appendFileSync, openSync, rmSync } from 'node:fs';
import { argsFileText } from '../common/options.ts';
import { quoted } from '../common/text.ts';
import { attempt, UserError } from '../common/user-error.ts';
import { type Setup, type Turn, textOf } from '../games/match.ts';

interface File {
  readonly path: string;
  readonly descriptor: number;
  unsaved: string;
}

/** Writes a game as a case while it is played, so that it is kept however the program ends. */
export class Recording {
  readonly name: string;
  private readonly files: File[] = [];
  private readonly script: File;
  private readonly transcript: File;

  /** Creates all three files, or none. */
  constructor(name: string, { args, opening }: Setup) {
    if (name.endsWith('/')) {
      throw new UserError(
        `--record takes a case's name, such as ${quoted(`${name}first-try`)}, not a folder`,
      );
    }
    this.name = name;
    try {
      this.script = this.create('in', '');
      this.transcript = this.create('out', textOf(opening));
      this.create('args', argsFileText(args));
      this.save();
    } catch (error) {
      for (const { path } of this.files) rmSync(path);
      throw error;
    }
  }

  add({ entry, reply }: Turn): void {
    const text = textOf(reply);
    // Entries that answer one prompt share a line, as the maze's row and column do.
    this.script.unsaved += text === '' ? `${entry} ` : `${entry}\n`;
    this.transcript.unsaved += text;
  }

  save(): void {
    for (const file of this.files) {
      attempt(`record ${file.path}`, () => appendFileSync(file.descriptor, file.unsaved));
      file.unsaved = '';
    }
  }

  private create(extension: string, unsaved: string): File {
    const path = `${this.name}.${extension}`;
    const file = {
      path,
      unsaved,
      descriptor: attempt(`record ${path}`, () => openSync(path, 'wx')),
    };
    this.files.push(file);
    return file;
  }
}
