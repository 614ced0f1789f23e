import { createInterface } from 'node:readline';
import { PassThrough } from 'node:stream';
import type { ByteString } from '../common/text.ts';
import { UserError } from '../common/user-error.ts';

const MAX_LINE_BYTES = 1024 * 1024;

/**
 * Yields the input's lines, a batch for each read. A bad line throws only once those before it
 * have been taken, so one that lies beyond the end of the game does no harm.
 */
export function* readLines(input: Iterable<ByteString>): Generator<Iterable<string>> {
  // readline gets the bytes undecoded, so that each line is measured and decoded by itself.
  const splitter = createInterface({ input: new PassThrough(), crlfDelay: Infinity });
  const rawLines: ByteString[] = [];
  splitter.on('line', (line) => rawLines.push(line));
  let lineNumber = 0;
  let unfinishedBytes = 0;

  function* takeLines(): Generator<string> {
    for (const raw of rawLines.splice(0)) yield decodeLine(raw, ++lineNumber);
    if (unfinishedBytes > MAX_LINE_BYTES) throw tooLong(lineNumber + 1);
  }

  for (const raw of input) {
    const lastEnd = Math.max(raw.lastIndexOf('\n'), raw.lastIndexOf('\r'));
    unfinishedBytes = lastEnd < 0 ? unfinishedBytes + raw.length : raw.length - lastEnd - 1;
    splitter.write(raw);
    yield takeLines();
  }
  if (unfinishedBytes > 0) splitter.write('\n');
  yield takeLines();
}

const utf8 = new TextDecoder('utf-8', { fatal: true });

function decodeLine(raw: ByteString, lineNumber: number): string {
  if (raw.length > MAX_LINE_BYTES) throw tooLong(lineNumber);
  if (!/[^ -~]/.test(raw)) return raw;
  if (raw.includes('\0')) throw notText(lineNumber);
  try {
    return utf8.decode(Buffer.from(raw, 'latin1'));
  } catch {
    throw notText(lineNumber);
  }
}

function tooLong(lineNumber: number): UserError {
  return new UserError(`line ${lineNumber} is too long: the limit for an input line is 1 MiB`);
}

function notText(lineNumber: number): UserError {
  return new UserError(
    `line ${lineNumber} is not UTF-8 text (a UTF-16 file, or NUL bytes?): save the script as UTF-8`,
  );
}
