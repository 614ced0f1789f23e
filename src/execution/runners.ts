import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import pLimit, { type LimitFunction } from 'p-limit';
import { UserError } from '../common/user-error.ts';
import type { Run } from './program.ts';
import type { RunRequest } from './run.ts';

/** A runner's answer. */
export type RunResult = Run | { readonly cannotStart: string };
export type Start = (request: RunRequest) => Promise<RunResult>;

/** A runner does little but fork, which a large young heap and the optimiser only slow down. */
const LEAN_FLAGS = ['--max-semi-space-size=1', '--no-opt'];

/**
 * Small helper processes that start the programs, one at a time each. Node blocks while it forks,
 * for longer the more memory it holds, so a grader that forked by itself would keep one core busy.
 */
export class Runners {
  private readonly entry: readonly [script: string, ...args: string[]];
  private readonly inSlot: LimitFunction;
  private readonly all: ChildProcess[] = [];
  private readonly idle: ChildProcess[] = [];
  private closed: Promise<unknown> | undefined;

  /** `entry` is the command line, after `node`, of a process that calls `serveRuns`. */
  constructor(entry: Runners['entry'], count: number) {
    this.entry = entry;
    this.inSlot = pLimit(count);
  }

  /** Runs `task` when a runner is free, so that it prepares its files no earlier than it must. */
  use<Result>(task: (start: Start) => Promise<Result>): Promise<Result> {
    return this.inSlot(async () => {
      if (this.closed) throw new Error('grading was stopped');
      const runner = this.idle.pop() ?? this.hire();
      const result = await task((request) => ask(runner, request));
      this.idle.push(runner);
      return result;
    });
  }

  /** Resolves once every runner has killed its program and gone. */
  close(): Promise<unknown> {
    this.closed ??= Promise.all(
      this.all
        .filter(({ connected }) => connected)
        .map((runner) => {
          runner.disconnect();
          return once(runner, 'exit');
        }),
    );
    return this.closed;
  }

  private hire(): ChildProcess {
    const [script, ...args] = this.entry;
    // Detached, so that Ctrl-C reaches only the grader, which then closes things in order.
    const runner = fork(script, args, {
      execArgv: [...process.execArgv, ...LEAN_FLAGS],
      detached: true,
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    this.all.push(runner);
    return runner;
  }
}

function ask(runner: ChildProcess, request: RunRequest): Promise<RunResult> {
  return new Promise((resolve, reject) => {
    const fail = (): void => reject(new UserError('a helper process of the grader was killed'));
    runner.once('exit', fail).once('message', (result: RunResult) => {
      runner.off('exit', fail);
      resolve(result);
    });
    runner.send(request, (error) => error && fail());
  });
}
