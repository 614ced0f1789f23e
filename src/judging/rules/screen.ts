import { latin1toString } from '@exodus/bytes/single-byte.js';
import stripAnsi from 'strip-ansi';
import { legible } from '../../common/bytes.ts';
import { READ_MARK } from '../../execution/program.ts';

const CSI = '\x1b\\[';
const CLEAR_OR_HOME = new RegExp(`(?:${CSI}(?:[23]J|(?:[01];[01])?[Hf])|\x1bc|\f)+`, 'g');
const MOVES_CURSOR = new RegExp(`${CSI}(?![01];[01][Hf])\\d+;\\d+[Hf]`);
const PIECE = new RegExp(`${CSI}([\\d;?]*)([A-Za-z])|[^]`, 'gu');
const MOST_ROWS = 200;
const MOST_COLUMNS = 250;

/** What a player would see between one read and the next. */
export function turnsOf(stdout: Uint8Array): string[] {
  const text = legible(latin1toString(stdout));
  const turns = text.split(READ_MARK);
  return MOVES_CURSOR.test(text) ? painted(turns) : turns.map(plain);
}

function plain(turn: string): string {
  const text = turn.includes('\x1b') ? stripAnsi(turn.replace(CLEAR_OR_HOME, '\n')) : turn;
  return text.replaceAll('\r', '').replaceAll('\x07', '');
}

/** A program that moves the cursor redraws only what has changed, so each turn is the whole screen. */
function painted(turns: readonly string[]): string[] {
  let screen: string[][] = [];
  let [row, column] = [0, 0];
  return turns.map((turn) => {
    for (const [piece, numbers = '', command] of turn.matchAll(PIECE)) {
      const [first = 0, second = 0] = numbers
        .split(';')
        .map((number) => Math.max(Number(number) - 1, 0));
      if (command === 'H' || command === 'f') [row, column] = [first, second];
      else if (command === 'J') screen = first > 0 ? [] : screen.slice(0, row);
      else if (command === 'K') screen[row]?.splice(first > 0 ? 0 : column);
      else if (piece === '\n') [row, column] = [row + 1, 0];
      else if (piece === '\r') column = 0;
      else if (!command && row < MOST_ROWS && column < MOST_COLUMNS) {
        const line = screen[row] ?? [];
        line[column++] = piece;
        screen[row] = line;
      }
    }
    const lines = Array.from(screen, (line = []) =>
      Array.from(line, (symbol = ' ') => symbol).join(''),
    );
    return turn === '' ? '' : lines.join('\n');
  });
}
