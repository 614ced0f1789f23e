import { ARGS, SCRIPT, TRANSCRIPT } from '../cases/format.ts';
import { type NewFile, NewFiles } from '../cases/new-files.ts';
import { quoted } from '../common/text.ts';
import { UserError } from '../common/user-error.ts';
import { type Setup, type Turn, textOf } from '../games/match.ts';

/** Writes a game as a case while it is played, so that it is kept however the player leaves it. */
export class Recording {
  readonly name: string;
  private readonly files = new NewFiles('record');
  private script = '';
  private transcript = '';

  /** `more` are written with the case, such as its course. */
  constructor(name: string, { args, opening }: Setup, more: readonly NewFile[]) {
    if (name.endsWith('/')) {
      throw new UserError(
        `--record takes a case's name, such as ${quoted(`${name}first-try`)}, not a folder`,
      );
    }
    this.name = name;
    this.files.create([
      { path: name + SCRIPT.ending, text: '' },
      { path: name + TRANSCRIPT.ending, text: textOf(opening) },
      { path: name + ARGS.ending, text: ARGS.text(args) },
      ...more,
    ]);
  }

  add({ entry, reply }: Turn): void {
    const text = textOf(reply);
    // Entries that answer one prompt share a line, as the maze's row and column do.
    this.script += text === '' ? `${entry} ` : SCRIPT.text([entry]);
    this.transcript += text;
  }

  save(): void {
    this.files.append({ path: this.name + SCRIPT.ending, text: this.script });
    this.files.append({ path: this.name + TRANSCRIPT.ending, text: this.transcript });
    [this.script, this.transcript] = ['', ''];
  }
}
