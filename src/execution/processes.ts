import { spawn } from 'node:child_process';
import { closeSync, openSync } from 'node:fs';
import { GradingStopped, type Run } from './program.ts';

export interface ProcessRequest {
  readonly command: readonly string[];
  readonly folder?: string;
  readonly env: NodeJS.ProcessEnv;
  /** A real file, as with `< script`: Node's pipes are sockets, which `/dev/stdin` cannot open. */
  readonly inputFile?: string;
  readonly seconds: number;
  readonly outputLimit: number;
  readonly errorLimit: number;
}

/** How long output may stay open after the end, held by a process that has left the group. */
const STRAGGLER_MS = 250;

/** Runs what the teacher chose, and so needs no launcher: a COMMAND, or the compiler on our own C. */
export class Processes {
  private readonly groups = new Set<number>();
  private isClosed = false;

  close(): void {
    this.isClosed = true;
    for (const pid of this.groups) this.killGroup(pid);
  }

  /** The program gets a process group of its own, which ends with it. Rejects if it cannot start. */
  run(request: ProcessRequest): Promise<Run> {
    return new Promise((resolve, reject) => {
      if (this.isClosed) throw new GradingStopped('grading was stopped');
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
      this.groups.add(pid);

      const output: Buffer[] = [];
      let outputBytes = 0;
      stdout.on('data', (chunk: Buffer) => {
        output.push(chunk);
        outputBytes += chunk.length;
        if (outputBytes <= request.outputLimit) return;
        this.killGroup(pid);
        stdout.destroy();
      });

      let errors = Buffer.alloc(0);
      stderr.on('data', (chunk: Buffer) => {
        if (errors.length < request.errorLimit) errors = Buffer.concat([errors, chunk]);
      });

      let isLate = false;
      let timer = setTimeout(() => {
        isLate = true;
        this.killGroup(pid);
      }, request.seconds * 1000);

      child.on('exit', () => {
        this.killGroup(pid);
        this.groups.delete(pid);
        clearTimeout(timer);
        timer = setTimeout(() => {
          stdout.destroy();
          stderr.destroy();
        }, STRAGGLER_MS);
      });

      child.on('close', (status, signal) => {
        clearTimeout(timer);
        if (this.isClosed) reject(new GradingStopped('grading was stopped'));
        const timeout = isLate ? 'timeout' : undefined;
        resolve({
          stdout: Buffer.concat(output),
          stderr: errors.toString('utf8', 0, request.errorLimit),
          status,
          signal,
          stoppedFor: outputBytes > request.outputLimit ? 'output-limit' : timeout,
        });
      });
    });
  }

  private killGroup(pid: number): void {
    if (!this.groups.has(pid)) return;
    try {
      process.kill(-pid, 'SIGKILL');
    } catch {
      // The group is empty already.
    }
  }
}
