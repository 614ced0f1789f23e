import type { ReadStream, WriteStream } from 'node:tty';

const CSI = '\x1b[';
const OWN_SCREEN = `${CSI}?1049h`;
const ORDINARY_SCREEN = `${CSI}?1049l`;
const HIDE_CURSOR = `${CSI}?25l`;
const SHOW_CURSOR = `${CSI}?25h`;
const ERASE_REST_OF_LINE = `${CSI}K`;

export interface WindowSize {
  readonly columns: number;
  readonly rows: number;
}

export interface Frame {
  readonly lines: readonly string[];
  /** The line at whose end the cursor shows, if any. */
  readonly cursorRow: number | undefined;
}

/** Borrows a terminal for a full screen and single keys, and gives it back as it was. */
export class Terminal {
  readonly input: ReadStream;
  readonly output: WriteStream;
  private isTaken = false;

  constructor(input: ReadStream, output: WriteStream) {
    this.input = input;
    this.output = output;
  }

  /** A serial line or a bare pseudo-terminal reports a size of 0. */
  get size(): WindowSize {
    return { columns: this.output.columns || 80, rows: this.output.rows || 24 };
  }

  take(): void {
    this.input.setRawMode(true);
    this.output.write(OWN_SCREEN);
    this.isTaken = true;
  }

  giveBack(): void {
    if (!this.isTaken) return;
    this.isTaken = false;
    this.output.write(SHOW_CURSOR + ORDINARY_SCREEN);
    this.input.setRawMode(false);
  }

  /** Overwrites each row in one write. Clearing the screen first would flicker. */
  draw({ lines, cursorRow }: Frame): void {
    if (!this.isTaken) return;
    const row = (index: number): string =>
      `${CSI}${index + 1}H${lines[index] ?? ''}${ERASE_REST_OF_LINE}`;
    const rows = Array.from({ length: this.size.rows }, (_, index) => row(index));
    const cursor = cursorRow === undefined ? '' : row(cursorRow) + SHOW_CURSOR;
    this.output.write(HIDE_CURSOR + rows.join('') + cursor);
  }
}
