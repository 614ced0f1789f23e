// Blocking calls on the descriptors: Node's streams would add a fifth to a short game's time,
// and a blocked write is all the back-pressure that a slow reader needs.
import { closeSync, fstatSync, openSync, readSync, writeSync } from 'node:fs';
import { attempt } from '../common/attempt.ts';
import { type ByteString, inert } from '../common/text.ts';

const READ_SIZE = 16 * 1024;
let room = Buffer.alloc(0);

export function isTerminal(descriptor: number): boolean {
  // `node:tty` is slow to load, and a pipe or a file is ruled out without it.
  return (
    fstatSync(descriptor).isCharacterDevice() &&
    process.getBuiltinModule('node:tty').isatty(descriptor)
  );
}

/** At its exit Node restores the terminal's modes, and aborts if the terminal has gone. */
export function letGoOfTerminal(): void {
  for (const descriptor of [0, 1, 2].filter((each) => fstatSync(each).isCharacterDevice())) {
    closeSync(descriptor);
    openSync(process.getBuiltinModule('node:os').devNull, 'r+');
  }
}

/** Yields standard input a read at a time. */
export function* standardInput(): Generator<ByteString> {
  const buffer = Buffer.alloc(READ_SIZE);
  for (;;) {
    const length = attempt('read the input', () => whenReady(() => readSync(0, buffer)));
    if (length === 0) return;
    yield buffer.toString('latin1', 0, length);
  }
}

/** Writes to standard output, and gives false if its reader has gone away. */
export function write(text: string): boolean {
  return writeBytes(inUtf8(text));
}

/** One buffer serves every write, since a long game makes thousands. */
function inUtf8(text: string): Uint8Array {
  if (room.length < 3 * text.length) room = Buffer.allocUnsafe(4 * text.length);
  return room.subarray(0, room.write(text));
}

export function writeBytes(bytes: Uint8Array): boolean {
  return attempt('write the output', () => {
    try {
      writeAll(1, bytes);
      return true;
    } catch (error) {
      if (hasCode(error, 'EPIPE', 'ECONNRESET')) return false;
      throw error;
    }
  });
}

export function writeToStandardError(text: string): void {
  try {
    writeAll(2, inUtf8(text));
  } catch {
    // There is nowhere left to report this.
  }
}

export function remark(line: string): void {
  writeToStandardError(`hunter: ${inert(line)}\n`);
}

export function warn(line: string): void {
  remark(`warning: ${line}`);
}

function writeAll(descriptor: number, bytes: Uint8Array): void {
  // A Windows console would take the bytes for its code page. Node's own stream converts them.
  if (process.platform === 'win32' && isTerminal(descriptor)) {
    (descriptor === 1 ? process.stdout : process.stderr).write(Buffer.from(bytes));
    return;
  }
  for (let done = 0; done < bytes.length; )
    done += whenReady(() => writeSync(descriptor, bytes, done));
}

/** Another process that shares the descriptor may have made it non-blocking. */
function whenReady(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (!hasCode(error, 'EAGAIN', 'EINTR')) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
    }
  }
}

function hasCode(error: unknown, ...codes: string[]): boolean {
  return codes.includes((error as NodeJS.ErrnoException).code ?? '');
}
