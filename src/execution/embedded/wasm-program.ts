import type { Program, Run, Trial } from '../program.ts';
import { wallSecondsFor } from '../run-settings.ts';
import { hostFor, Stop } from './wasi-host.ts';

/** About what a native run at `-O0` gets through in that time. */
const BLOCKS_A_SECOND = 200_000_000;
const BLOCKS_A_SHARE = 100_000;

interface Exports {
  readonly memory: WebAssembly.Memory;
  readonly __stack_pointer: WebAssembly.Global;
  _start(): unknown;
  flush(): void;
}

export function wasmProgram(
  module: WebAssembly.Module,
  isInputPlain: boolean,
  beforeRun: () => Promise<void> | undefined,
): Program {
  const wanted = WebAssembly.Module.imports(module);
  return async (trial) => {
    await beforeRun();
    const start = performance.now();
    const host = hostFor(trial, isInputPlain);
    const own = ownCallsFor(trial, start);
    const imports: Record<string, WebAssembly.ModuleImports> = {};
    for (const { module: from, name } of wanted) {
      // The linker leaves only the stand-ins that do nothing to `env`.
      const call = from === 'hunter' ? own[name] : from === 'env' ? () => 1 : host.callNamed(name);
      imports[from] = { ...imports[from], [name]: call as WebAssembly.ImportValue };
    }

    let ending: Partial<Run>;
    let exports: Exports | undefined;
    let stackTop = 0;
    try {
      exports = new WebAssembly.Instance(module, imports).exports as unknown as Exports;
      stackTop = exports.__stack_pointer.value;
      ending = { status: host.system.start({ exports }) };
    } catch (error) {
      ending = endingBy(error);
    }
    try {
      if (exports) exports.__stack_pointer.value = stackTop;
      exports?.flush();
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

function ownCallsFor({ seconds }: Trial, start: number): Record<string, () => number> {
  let blocksLeft = seconds * BLOCKS_A_SECOND;
  return {
    more_work() {
      // The clock only ends a run that spends its time in the library, where no blocks are counted.
      const isLate = performance.now() - start > 1000 * wallSecondsFor(seconds);
      if (blocksLeft <= 0 || isLate) throw new Stop({ stoppedFor: 'timeout' });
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
  if (error instanceof Stop) return error.ending;
  const { message = '' } = error as Error;
  if (/allocate|out of memory/i.test(message)) throw error;
  return {
    signal: /by zero|unrepresentable|integer overflow/i.test(message) ? 'SIGFPE' : 'SIGSEGV',
  };
}
