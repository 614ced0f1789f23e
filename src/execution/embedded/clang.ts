// Calls clang and its linker in WebAssembly, on files that exist only in memory.

import { latin1fromString, latin1toString } from '@exodus/bytes/single-byte.js';
import type { Command, RunOptions, Tree } from '@yowasp/clang';
import type { Compiled, Recipe } from '../build.ts';
import { codeOf } from '../c-text.ts';
import { dialectFlags } from '../dialect.ts';
import { MEMORY_MIB } from '../run-settings.ts';

export interface Llvm {
  readonly runClang: Command;
  readonly runLLVM: Command;
}

/** The texts of `src/execution/c/`, by path. */
export type OwnC = Readonly<Record<string, string>>;

export type Wasm = Uint8Array<ArrayBuffer>;

export const CLANG = { isClang: true, version: 22 };

/** No student's file starts with a dot. */
const OWN = '.hunter';
const STACK_MIB = 8;
const EVERYWHERE = [
  ['-isystem', `/${OWN}/wasi`, '-fno-color-diagnostics', '-Wno-everything'],
  [
    '-D_WASI_EMULATED_SIGNAL',
    '-D_WASI_EMULATED_PROCESS_CLOCKS',
    '-D_WASI_EMULATED_GETPID',
    '-D_DEFAULT_SOURCE',
    '-DL_tmpnam=20',
  ],
].flat();
const WATCHED = [
  // Programs choose their headers by these, and must choose as in a native run.
  ['-D__linux__', '-D__unix__', '-fno-exceptions', '-Wimplicit-function-declaration'],
  ['-fsanitize=null', '-fsanitize-trap=all', '-Xclang', '-fsanitize-coverage-type=3'],
  ['-Xclang', '-fsanitize-coverage-trace-pc', '-Xclang', '-fsanitize-coverage-no-prune'],
].flat();
const FOLDED = /error: .*gnu-folding-constant\]/g;
const NO_CONSTANT =
  'error: C needs a constant here, and a const variable is none: use #define or an enum';
/** The shim's `wasi.h` stands between a program and these. */
const WRAPPED = [
  '__wasi_fd_read',
  'vfscanf',
  'vfprintf',
  'abort',
  'fopen',
  'strlen',
  'strnlen',
  'strcmp',
  'strcpy',
];
const LINKING = [
  [
    '-L/usr/lib/wasm32-wasip1',
    '/usr/lib/wasm32-wasip1/crt1-command.o',
    '-lc-printscan-long-double',
    '-lc',
  ],
  ['-lwasi-emulated-signal', '/usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a'],
  ['--export=__stack_pointer', '--strip-debug'],
  [
    '--stack-first',
    `--initial-heap=${2 ** 17}`,
    '-z',
    `stack-size=${STACK_MIB << 20}`,
    `--max-memory=${MEMORY_MIB << 20}`,
  ],
  ['--fatal-warnings', `--allow-undefined-file=${OWN}/idle`, '-o', `${OWN}/program`],
].flat();

export class Clang {
  private readonly llvm: Llvm;
  private readonly ownC: OwnC;
  private shim: Promise<Uint8Array> | undefined;

  constructor(llvm: Llvm, ownC: OwnC) {
    this.llvm = llvm;
    this.ownC = ownC;
  }

  /** Loads the compiler, and builds the shim. */
  ready(): Promise<Uint8Array> {
    this.shim ??= this.buildShim();
    return this.shim;
  }

  async compile({ draft, units, language }: Recipe): Promise<Compiled<Wasm>> {
    const flags = [
      ...['-x', language, ...EVERYWHERE, ...WATCHED],
      ...dialectFlags(language, CLANG, 'zero', `/${OWN}/include`, ['-fno-common']),
      ...['-Wformat', '-fdiagnostics-parseable-fixits'],
      // GCC takes no `const int` for a constant.
      ...(language === 'c' ? ['-Wgnu-folding-constant', '-Werror=gnu-folding-constant'] : []),
      ...draft.headers.flatMap((header) => ['-include', header]),
    ];
    const sources = [...draft.files].map(([name, text]) => [name, latin1fromString(text)] as const);
    const objects: [string, Uint8Array][] = [[`${OWN}/shim.o`, await this.ready()]];
    const mayBeHuge = [...draft.files.values()].some((text) =>
      /\d{4}|<<\s*[123]\d/.test(codeOf(text)),
    );
    let log = '';
    for (const unit of units) {
      if (mayBeHuge && (await this.largestArrayIn(unit, flags, sources)) > MEMORY_MIB * 2 ** 20)
        return {
          file: undefined,
          log: 'error: maximum memory too small for an array',
          isLate: false,
        };
      const compiled = await this.objectOf(unit, flags, sources);
      log += compiled.log.replace(FOLDED, NO_CONSTANT);
      if (!compiled.file) return { file: undefined, log, isLate: false };
      objects.unshift([`${unit}.o`, compiled.file]);
    }
    // The library's own start would link without a `main`, and then trap.
    if (!objects.some(([, bytes]) => /__main_(void|argc_argv)/.test(latin1toString(bytes))))
      return { file: undefined, log: `${log}error: undefined symbol: main\n`, isLate: false };
    const idle = (this.ownC['shim/console.h'] ?? '').match(/(?<=IDLE\()(?!name\))\w+/g) ?? [];
    const libraries = language === 'c++' ? ['-lc++', '-lc++abi'] : [];
    const wrapped = WRAPPED.map((name) => `--wrap=${name}`);
    const args = [
      'wasm-ld',
      ...wrapped,
      ...objects.map(([name]) => name),
      ...libraries,
      ...LINKING,
    ];
    const linked = await call(
      this.llvm.runLLVM,
      args,
      [...objects, [`${OWN}/idle`, idle.join('\n')]],
      'program',
    );
    return { ...linked, log: log + linked.log };
  }

  /** In bytes, roughly. Writing out a huge array would take the compiler minutes. */
  private async largestArrayIn(
    unit: string,
    flags: readonly string[],
    sources: readonly File[],
  ): Promise<number> {
    const { file = new Uint8Array() } = await this.objectOf(
      unit,
      [...flags, '-S', '-emit-llvm'],
      sources,
    );
    const arrays = latin1toString(file).matchAll(
      /^@.*?(?:global|constant) (?:<\{.*?)?((?:\[\d+ x )+)(\w*)/gm,
    );
    return [...arrays].reduce((most, [, sides = '', type = '']) => {
      const bytes = { i8: 1, i16: 2, i32: 4, float: 4, ptr: 4 }[type] ?? 8;
      return Math.max(
        most,
        (sides.match(/\d+/g) ?? []).reduce((size, side) => size * Number(side), bytes),
      );
    }, 0);
  }

  private async buildShim(): Promise<Uint8Array> {
    // Left to itself, it would print its progress.
    await this.llvm.runLLVM(undefined, {}, { fetchProgress: () => {} });
    const { file, log } = await this.objectOf(`${OWN}/shim/shim.c`, ['-O2', ...EVERYWHERE], []);
    if (!file) throw new Error(`it cannot build the stand-ins: ${log}`);
    return file;
  }

  private objectOf(
    unit: string,
    flags: readonly string[],
    sources: readonly File[],
  ): Promise<Compiled<Wasm>> {
    const own = Object.entries(this.ownC).map(([name, text]): File => [`${OWN}/${name}`, text]);
    const driver = flags.includes('c++') ? 'clang++' : 'clang';
    return call(
      this.llvm.runClang,
      [driver, ...flags, '-c', unit, '-o', `${OWN}/object`],
      [...own, ...sources],
      'object',
    );
  }
}

type File = readonly [path: string, content: string | Uint8Array];

const MOST_LOG = 2 ** 18;

async function call(
  tool: Command,
  args: string[],
  files: readonly File[],
  product: string,
): Promise<Compiled<Wasm>> {
  let log = '';
  const decoder = new TextDecoder();
  const print = (bytes: Uint8Array | null): void => {
    if (bytes && log.length < MOST_LOG) log += decoder.decode(bytes, { stream: true });
  };
  const options: RunOptions = {
    stdout: print,
    stderr: print,
    decodeASCII: false,
  };
  let file: Wasm | undefined;
  try {
    const made = (await tool(args, treeOf(files), options)) as Record<string, Tree>;
    file = made[OWN]?.[product] as Wasm;
  } catch (error) {
    // An exit status has a code. Anything else is the compiler's own failure.
    if (typeof (error as { code?: unknown }).code !== 'number') throw error;
  }
  return {
    file,
    log: log.replaceAll(`/${OWN}/include/`, '/').replace(/(?<=^|from )\.\//gm, ''),
    isLate: false,
  };
}

function treeOf(files: readonly File[]): Tree {
  const root: Tree = Object.create(null);
  for (const [path, content] of files) {
    const parts = path.split('/');
    let folder = root;
    for (const part of parts.slice(0, -1)) {
      folder[part] ??= Object.create(null);
      folder = folder[part] as Tree;
    }
    folder[parts.at(-1) ?? ''] = content;
  }
  return root;
}
