// One instance of a program, put back as new after each run. To make another costs more than most runs do.

export type Calls = (from: string, name: string) => (...values: never[]) => unknown;

interface Exports {
  readonly memory: WebAssembly.Memory;
  readonly __stack_pointer: WebAssembly.Global;
  _start(): unknown;
  finish(): number;
}

/** Below the deepest call of the student's code, for the library's. A null pointer writes as far above 0. */
const MARGIN = 2 ** 16;

export class Machine {
  readonly exports: Exports;
  /** The host of the present run. */
  calls: Calls;
  private readonly stackTop: number;
  /** All that lies above the stack. */
  private readonly fresh: Uint8Array;

  constructor(module: WebAssembly.Module, calls: Calls) {
    const imports: Record<string, WebAssembly.ModuleImports> = {};
    for (const { module: from, name } of WebAssembly.Module.imports(module))
      imports[from] = {
        ...imports[from],
        [name]: (...values: never[]) => this.calls(from, name)(...values),
      };
    this.calls = calls;
    this.exports = new WebAssembly.Instance(module, imports).exports as unknown as Exports;
    this.stackTop = this.exports.__stack_pointer.value;
    this.fresh = new Uint8Array(this.exports.memory.buffer).slice(this.stackTop);
  }

  /** Sends the run's last output. It gives whether the machine can run again: memory that has grown cannot shrink. */
  finish(): boolean {
    const { exports, stackTop, fresh } = this;
    exports.__stack_pointer.value = stackTop;
    const deepest = Math.min(exports.finish() >>> 0, stackTop);
    const memory = new Uint8Array(exports.memory.buffer);
    if (memory.length !== stackTop + fresh.length) return false;
    memory
      .fill(0, 0, MARGIN)
      .fill(0, Math.max(deepest - MARGIN, 0), stackTop)
      .set(fresh, stackTop);
    return true;
  }
}
