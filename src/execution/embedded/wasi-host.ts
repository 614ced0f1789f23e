// All that a run in WebAssembly can reach: its input, its outputs, and an empty folder in memory.
import {
  ConsoleStdout,
  File,
  OpenFile,
  PreopenDirectory,
  WASI,
  wasi,
} from '@bjorn3/browser_wasi_shim';
import { type Run, type RunRequest, STDERR_BYTES } from '../program.ts';
import { FILE_MIB, shimSettingsOf } from '../run-settings.ts';

/** Ends a run from within a call to the host. */
export class Stop {
  readonly ending: Partial<Run>;

  constructor(ending: Partial<Run>) {
    this.ending = ending;
  }
}

const MOST_FILES = 1000;
const FIRST_FILE = 3;
const OFFERED =
  /^(args_|environ_|proc_exit|fd_(read|write|seek|tell|close|sync|fdstat_|filestat_get|prestat_)|path_(open|filestat_get|unlink_file|rename|create_directory|remove_directory))/;

type Call = (...values: never[]) => unknown;

export class Output {
  length = 0;
  private bytes = new Uint8Array(4096);
  private readonly most: number;

  constructor(most: number) {
    this.most = most;
  }

  get isFull(): boolean {
    return this.length >= this.most;
  }

  get all(): Uint8Array {
    return this.bytes.slice(0, this.length);
  }

  add(more: Uint8Array): void {
    const kept = more.subarray(0, this.most - this.length);
    if (this.length + kept.length > this.bytes.length) {
      const larger = new Uint8Array(2 * (this.length + kept.length));
      larger.set(this.bytes);
      this.bytes = larger;
    }
    this.bytes.set(kept, this.length);
    this.length += kept.length;
  }
}

export interface Host {
  readonly system: WASI;
  readonly stdout: Output;
  readonly stderr: Output;
  callNamed(name: string): Call;
}

export function hostFor(trial: RunRequest, isInputPlain: boolean): Host {
  const [stdout, stderr] = [new Output(trial.outputLimit + 1), new Output(STDERR_BYTES)];
  const files = [
    new OpenFile(new File(trial.input, { readonly: true })),
    new ConsoleStdout((bytes) => {
      stdout.add(bytes);
      if (stdout.isFull) throw new Stop({ stoppedFor: 'output-limit' });
    }),
    new ConsoleStdout((bytes) => stderr.add(bytes)),
    new PreopenDirectory('/', new Map()),
  ];
  const env = Object.entries(shimSettingsOf(trial, isInputPlain)).map((pair) => pair.join('='));
  const system = new WASI(['./program', ...trial.args], env, files, { debug: false });
  const own = ownCalls(system, trial.seed);
  const callNamed = (name: string): Call =>
    own[name] ?? (OFFERED.test(name) ? (system.wasiImport[name] as Call) : () => wasi.ERRNO_NOSYS);
  return { system, stdout, stderr, callNamed };
}

/** The library's files may grow without end, and its chance is real. */
function ownCalls(system: WASI, seed: number): Record<string, Call> {
  const { wasiImport } = system;
  const memory = (): DataView => new DataView(system.inst.exports.memory.buffer);
  const spent = { bytes: 0, files: 0, draws: 0 };
  const checkRoom = (): void => {
    if (spent.bytes > FILE_MIB * 2 ** 20 || spent.files > MOST_FILES)
      throw new Stop({ signal: 'SIGXFSZ' });
  };
  const making =
    (name: string): Call =>
    (...values) => {
      const answer = wasiImport[name]?.(...values);
      spent.files = countIn((system.fds[FIRST_FILE] as PreopenDirectory | undefined)?.dir);
      checkRoom();
      return answer;
    };
  return {
    path_open: making('path_open'),
    path_create_directory: making('path_create_directory'),
    fd_write(number: number, parts: number, count: number, written: number) {
      const open = system.fds[number];
      if (open instanceof OpenFile) {
        const length = wasi.Ciovec.read_bytes_array(memory(), parts, count).reduce(
          (sum, part) => sum + part.buf_len,
          0,
        );
        spent.bytes += Math.max(Number(open.file_pos - open.file.size) + length, 0);
        checkRoom();
      }
      return wasiImport.fd_write?.(number, parts, count, written);
    },
    random_get(start: number, length: number) {
      for (let at = 0; at < length; at++)
        memory().setUint8(
          start + at,
          Math.imul(seed + ++spent.draws, 0x9e3779b1 + 2 * spent.draws) >>> 24,
        );
      return 0;
    },
  };
}

function countIn(entry: unknown): number {
  const inside =
    (entry as { contents?: Map<string, unknown> } | undefined)?.contents?.values() ?? [];
  return [...inside].reduce((sum: number, each) => sum + 1 + countIn(each), 0);
}
