import { spawn } from 'node:child_process';
import { closeSync, openSync } from 'node:fs';
import type { Run } from './program.ts';

export interface RunRequest {
  readonly command: readonly string[];
  readonly folder?: string;
  readonly env?: NodeJS.ProcessEnv;
  /** A real file, as with `< script`: Node's pipes are sockets, which `/dev/stdin` cannot open. */
  readonly inputFile?: string;
  readonly seconds: number;
  /** Sent at the time limit, a moment before the kill. */
  readonly lastWarning?: NodeJS.Signals;
  readonly outputLimit: number;
  /** Which end of a long standard error is worth keeping. */
  readonly keep: 'start' | 'end';
}

const STDERR_BYTES = { start: 256 * 1024, end: 4 * 1024 };
/** How long output may stay open after the end, held by a process that has left the group. */
const STRAGGLER_MS = 250;
const WARNING_MS = 250;

const runningGroups = new Set<number>();

export function killAllRuns(): void {
  for (const pid of runningGroups) killGroup(pid);
}

/** Runs a program in a process group of its own, which ends with it. Rejects if it cannot start. */
export function runProgram(request: RunRequest): Promise<Run> {
  return new Promise((resolve, reject) => {
    const [file = '', ...args] = request.command;
    const input = request.inputFile ? openSync(request.inputFile, 'r') : 'ignore';
    const child = spawn(file, args, {
      cwd: request.folder,
      env: request.env,
      stdio: [input, 'pipe', 'pipe'],
      detached: true,
    });
    if (input !== 'ignore') closeSync(input);
    child.on('error', reject);
    const { pid, stdout, stderr } = child;
    if (pid === undefined || !stdout || !stderr) return;
    runningGroups.add(pid);

    const output: Buffer[] = [];
    let outputBytes = 0;
    stdout.on('data', (chunk: Buffer) => {
      output.push(chunk);
      outputBytes += chunk.length;
      if (outputBytes <= request.outputLimit) return;
      killGroup(pid);
      stdout.destroy();
    });

    let errors = Buffer.alloc(0);
    const most = STDERR_BYTES[request.keep];
    stderr.on('data', (chunk: Buffer) => {
      if (request.keep === 'end') errors = Buffer.concat([errors, chunk]).subarray(-most);
      else if (errors.length < most) errors = Buffer.concat([errors, chunk]);
    });

    let isLate = false;
    let timer = setTimeout(() => {
      isLate = true;
      killGroup(pid, request.lastWarning);
      timer = setTimeout(() => killGroup(pid), WARNING_MS);
    }, request.seconds * 1000);

    child.on('exit', () => {
      killGroup(pid);
      runningGroups.delete(pid);
      clearTimeout(timer);
      timer = setTimeout(() => {
        stdout.destroy();
        stderr.destroy();
      }, STRAGGLER_MS);
    });

    child.on('close', (status, signal) => {
      clearTimeout(timer);
      const timeout = isLate ? 'timeout' : undefined;
      const stoppedFor = outputBytes > request.outputLimit ? 'output-limit' : timeout;
      resolve({
        stdout: Buffer.concat(output).toString(),
        stderr: errors.toString(),
        status,
        signal,
        stoppedFor,
      });
    });
  });
}

function killGroup(pid: number, signal: NodeJS.Signals = 'SIGKILL'): void {
  if (!runningGroups.has(pid)) return;
  try {
    process.kill(-pid, signal);
  } catch {
    // The group is empty already.
  }
}
