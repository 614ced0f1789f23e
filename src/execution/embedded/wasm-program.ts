import type { Program, Run, RunRequest } from '../program.ts';
import { NotMarkedHere } from '../program.ts';
import { endedByTheClock, wallSecondsFor } from '../run-settings.ts';
import { type Calls, Machine } from './machine.ts';
import { hostFor, Stop } from './wasi-host.ts';

/** About what a native run at `-O0` gets through in that time. */
const BLOCKS_A_SECOND = 400_000_000;
const BLOCKS_A_SHARE = 100_000;

export function wasmProgram(
  module: WebAssembly.Module,
  isInputPlain: boolean,
  beforeRun: () => Promise<void> | undefined,
): Program {
  let spare: Machine | undefined;
  return async (trial) => {
    await beforeRun();
    const start = performance.now();
    const host = hostFor(trial, isInputPlain);
    const own = ownCallsFor(trial, start);
    // The linker leaves only the stand-ins that do nothing to `env`.
    const calls: Calls = (from, name) =>
      from === 'env' ? () => 1 : (from === 'hunter' && own[name]) || host.callNamed(name);
    const machine = spare ?? new Machine(module, calls);
    machine.calls = calls;
    spare = undefined;

    let ending: Partial<Run>;
    try {
      ending = { status: host.system.start(machine) };
    } catch (error) {
      ending = endingBy(error);
    }
    try {
      if (machine.finish() && !ending.signal) spare = machine;
    } catch (error) {
      if (error instanceof Stop) ending = error.ending;
    }
    return {
      ...{ status: null, signal: null, ...ending },
      stdout: host.stdout.all,
      stderr: new TextDecoder().decode(host.stderr.all),
      seconds: (performance.now() - start) / 1000,
    };
  };
}

function ownCallsFor({ seconds }: RunRequest, start: number): Record<string, () => number> {
  let blocksLeft = seconds * BLOCKS_A_SECOND;
  return {
    more_work() {
      if (blocksLeft <= 0) throw new Stop({ stoppedFor: 'timeout' });
      // The clock only ends a run that spends its time in the library, where no blocks are counted.
      const wallSeconds = wallSecondsFor(seconds);
      if (performance.now() - start > 1000 * wallSeconds) throw endedByTheClock(wallSeconds);
      blocksLeft -= BLOCKS_A_SHARE;
      return BLOCKS_A_SHARE;
    },
    abort() {
      throw new Stop({ signal: 'SIGABRT' });
    },
  };
}

/** A trap is told as the signal that a native run would get. So is a bad pointer in a call to the host. */
function endingBy(error: unknown): Partial<Run> {
  if (error instanceof NotMarkedHere) throw error;
  if (error instanceof Stop) return error.ending;
  const { message = '' } = error as Error;
  return {
    signal: /by zero|unrepresentable|integer overflow/i.test(message) ? 'SIGFPE' : 'SIGSEGV',
  };
}
