import { join } from 'node:path';
import { causeOf } from '../common/attempt.ts';
import { quoted } from '../common/text.ts';
import { UserError } from '../common/user-error.ts';
import { C_FOLDER } from './c-folder.ts';
import { firstErrors } from './compiler-messages.ts';
import type { CompilerSettings } from './compiler-settings.ts';
import { type Make, makeOf } from './dialect.ts';
import { fingerprintOf, takePrebuilt } from './prebuilt.ts';
import type { Processes } from './processes.ts';
import type { Run } from './program.ts';
import { type ReadablePaths, readablePaths } from './readable-paths.ts';
import { checkForRoom, type Workspace } from './workspace.ts';

/** The teacher's compiler, and our own C as it has built it. */
export interface Toolchain {
  readonly settings: CompilerSettings;
  readonly make: Make;
  /** Equal for toolchains that build our own C alike. */
  readonly fingerprint: string;
  readonly isSanitized: boolean;
  /** Whether its C library lets the shim take over standard input. */
  readonly canFeedInTurns: boolean;
  readonly readable: ReadablePaths;
  readonly launcher: string;
  readonly shim: string;
  /** What a C++ program is linked with besides. It is built when it is first asked for. */
  cppInputs(): Promise<readonly string[]>;
}

/** Our own C spends its time in the kernel, and is not worth optimising. */
const QUICKLY = ['-O0', '-g0', '-pipe', '-fno-asynchronous-unwind-tables'];
const AS_C = ['-std=gnu17', '-x', 'c'];
const TELL_ABOUT_ITSELF = '-w -v -E -dM -include limits.h -x c /dev/null'.split(' ');
/** Generous, since this is no student's time. */
const SECONDS = 300;

export async function prepareToolchain(
  settings: CompilerSettings,
  workspace: Workspace,
  processes: Processes,
): Promise<Toolchain> {
  const { name, command, flags, paths } = settings;
  const folder = workspace.newFolder();
  const compile = async (advice: string, ...args: string[]): Promise<Run> => {
    const env = { ...settings.env, TMPDIR: folder };
    const limits = { seconds: SECONDS, outputLimit: 2 ** 20, errorLimit: 2 ** 18 };
    const run = await processes
      .run({ command: [...command, ...args], folder, env, ...limits })
      .catch((error: unknown) => {
        throw new UserError(`cannot run the C compiler ${quoted(name)}: ${causeOf(error)}`);
      });
    if (run.status === 0) return run;
    checkForRoom(folder, run.stderr);
    throw new UserError(`the C compiler ${quoted(name)} ${advice}: ${firstErrors(run.stderr)[0]}`);
  };

  const isSanitized = [...command, ...flags].some((flag) => flag.startsWith('-fsanitize='));
  // Our C must suit the teacher's machine, but not the course's standard or warnings.
  const fitting = [...flags.filter((flag) => !/^--?(std=|ansi|pedantic|W(?!l,))/.test(flag)), '-w'];
  const broken = 'does not work, so check CC and CFLAGS';
  const cFlags = flags.filter((flag) => !/^-std=.*\+\+/.test(flag));
  const probe = await compile(broken, ...cFlags, ...TELL_ABOUT_ITSELF);
  const macros = probe.stdout.toString();
  const fingerprint = fingerprintOf(settings, macros);

  const [launcher, shim] = [join(folder, 'launcher'), join(folder, 'shim.o')];
  const buildOwn = (source: string, file: string, ...own: string[]): Promise<Run> =>
    compile(broken, ...own, ...QUICKLY, ...AS_C, join(C_FOLDER, source), '-o', file);
  if (!takePrebuilt([launcher, shim], fingerprint)) {
    const sanitized = isSanitized ? ['-DHUNTER_SANITIZED'] : [];
    await Promise.all([
      buildOwn('launcher/launcher.c', launcher, '-w', '-fno-sanitize=all'),
      buildOwn('shim/shim.c', shim, ...fitting, ...sanitized, '-c'),
    ]);
  }

  const buildCppInputs = async (): Promise<string[]> => {
    const streams = join(folder, 'streams.o');
    const prelude = ['-include', join(C_FOLDER, 'include/hunter-prelude.h')];
    await compile(
      'cannot compile C++, so install g++',
      ...fitting,
      ...prelude,
      '-std=gnu++17',
      '-c',
      join(C_FOLDER, 'shim/streams.cpp'),
      '-o',
      streams,
    );
    return [streams, process.platform === 'darwin' ? '-lc++' : '-lstdc++'];
  };
  let cppInputs: Promise<string[]> | undefined;

  const { byRuns, byCompiler } = readablePaths(command[0], probe.stderr);
  return {
    settings,
    make: makeOf(macros),
    fingerprint,
    isSanitized,
    canFeedInTurns: /__GLIBC__|__APPLE__/.test(macros),
    readable: {
      // A sanitizer reads its own memory map.
      byRuns: [...byRuns, ...libraryPaths(settings), ...(isSanitized ? ['/proc/self'] : [])],
      byCompiler: [...byCompiler, ...paths, C_FOLDER, folder],
    },
    launcher,
    shim,
    cppInputs: () => (cppInputs ??= buildCppInputs()),
  };
}

/** A run needs the teacher's shared libraries, but has no business with the headers. */
function libraryPaths({ paths, flags }: CompilerSettings): string[] {
  const isRunPath = (path: string): boolean =>
    flags.some((flag) => flag.startsWith('-Wl,-rpath') && flag.endsWith(path));
  return paths.filter((path) => /\.so\b/.test(path) || isRunPath(path));
}
