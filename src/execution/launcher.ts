import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { constants, endianness } from 'node:os';
import { getSystemErrorName } from 'node:util';
import type { Run } from './program.ts';

/** The fields of `struct request` in c/launcher/protocol.h. */
export interface Launch {
  readonly cpuSeconds: number;
  readonly wallSeconds: number;
  readonly outputLimit: number;
  readonly errorLimit: number;
  /** For these three, 0 is no limit. */
  readonly memoryMib: number;
  readonly fileMib: number;
  readonly mostBirths: number;
  readonly folder: string;
  readonly file: string;
  readonly args: readonly string[];
  readonly env: NodeJS.ProcessEnv;
  /** What it may read outside its folder. If there is nothing, it may use any file. */
  readonly readable: readonly string[];
  readonly input: Uint8Array;
}

export interface Launched extends Run {
  readonly stdout: Buffer;
  /** Why the file could not be run at all, such as `ENOENT`. */
  readonly startError?: string;
  readonly isEndedByClock?: boolean;
}

/** The launcher has ended: by a signal, or with a message about its own trouble. */
export class LauncherLost extends Error {
  readonly signal: NodeJS.Signals | null;

  constructor(message: string, signal: NodeJS.Signals | null) {
    super(message);
    this.signal = signal;
  }
}

const HEADER_BYTES = 6 * 4;
const LATE_BY_CLOCK = 2;
const SIGNAL_NAMES = new Map(
  Object.entries(constants.signals)
    .reverse()
    .map(([name, number]) => [number, name as NodeJS.Signals]),
);

/** One launcher process, which runs one program at a time. */
export class Launcher {
  /** The bits of what this system enforces: see c/launcher/linux.h. */
  readonly guards: Promise<number>;
  readonly ended: Promise<unknown>;
  private readonly child: ChildProcessWithoutNullStreams;
  private chunks: Buffer[] = [];
  private received = 0;
  private waiting?: { resolve(answer: Launched): void; reject(error: Error): void };
  private loss?: Error;

  constructor(file: string, folder: string, confines: boolean) {
    // Detached, so that Ctrl-C reaches only the grader, which then closes things in order.
    this.child = spawn(file, confines ? ['confine'] : [], { cwd: folder, detached: true });
    let complaint = '';
    this.child.stdin.on('error', () => {});
    this.child.stdout.on('data', (chunk: Buffer) => this.take(chunk));
    this.child.stderr.on('data', (chunk: Buffer) => {
      complaint += chunk;
    });
    this.ended = new Promise<Error>((resolve) => {
      this.child.on('error', resolve);
      this.child.on('close', (_status, signal) =>
        resolve(new LauncherLost(complaint.trim() || "the grader's launcher was killed", signal)),
      );
    }).then((error) => {
      this.loss = error;
      this.waiting?.reject(error);
    });
    this.guards = this.nextAnswer().then(({ status }) => status ?? 0);
  }

  async launch(request: Launch): Promise<Launched> {
    await this.guards;
    this.child.stdin.write(encoded(request));
    const start = performance.now();
    const run = { ...(await this.nextAnswer()), seconds: (performance.now() - start) / 1000 };
    return run.stdout.length > request.outputLimit ? { ...run, stoppedFor: 'output-limit' } : run;
  }

  /** It kills its program, if it has one, and then ends. */
  close(): void {
    this.child.stdin.end();
  }

  private nextAnswer(): Promise<Launched> {
    return new Promise((resolve, reject) => {
      if (this.loss) reject(this.loss);
      this.waiting = { resolve, reject };
    });
  }

  private take(chunk: Buffer): void {
    this.chunks.push(chunk);
    this.received += chunk.length;
    if (this.received < HEADER_BYTES) return;
    const header = Buffer.concat(this.chunks, HEADER_BYTES);
    const [startError = 0, status = 0, signal = 0, lateness, outputBytes = 0, errorBytes = 0] = [
      0, 4, 8, 12, 16, 20,
    ].map((at) => header[`readInt32${endianness()}`](at));
    if (this.received < HEADER_BYTES + outputBytes + errorBytes) return;

    const bytes = this.chunks.length === 1 ? chunk : Buffer.concat(this.chunks);
    this.chunks = [];
    this.received = 0;
    this.waiting?.resolve({
      stdout: bytes.subarray(HEADER_BYTES, HEADER_BYTES + outputBytes),
      stderr: bytes.toString('utf8', HEADER_BYTES + outputBytes),
      status: status < 0 ? null : status,
      signal: signal ? (SIGNAL_NAMES.get(signal) ?? 'SIGKILL') : null,
      stoppedFor: lateness ? 'timeout' : undefined,
      isEndedByClock: lateness === LATE_BY_CLOCK,
      startError: startError ? getSystemErrorName(-startError) : undefined,
    });
  }
}

function encoded(request: Launch): Buffer {
  const list = (items: readonly string[]): (string | number)[] => [items.length, ...items];
  const fields = [
    Math.ceil(request.cpuSeconds * 1000),
    Math.ceil(request.wallSeconds * 1000),
    request.outputLimit,
    request.errorLimit,
    request.memoryMib,
    request.fileMib,
    request.mostBirths,
    request.folder,
    request.file,
    ...list(request.args),
    ...list(Object.entries(request.env).map(([name, value]) => `${name}=${value}`)),
    ...list(request.readable),
  ];
  const text = Buffer.from(`${fields.join('\0')}\0`);
  const length = new Uint32Array([text.length + request.input.length]);
  return Buffer.concat([new Uint8Array(length.buffer), text, request.input]);
}
