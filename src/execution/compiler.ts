import { dirname, join, resolve, sep } from 'node:path';
import { split } from 'shlex';
import { quoted } from '../common/text.ts';
import { attempt, causeOf, UserError } from '../common/user-error.ts';
import { filesOf } from '../submissions/files.ts';
import type { Run } from './program.ts';
import type { Runners } from './runners.ts';
import { SHIM_FILE } from './shim.ts';
import type { Workspace } from './workspace.ts';

const COMPILE_SECONDS = 30;
const ERROR_LINES = 12;

export interface CompileError {
  readonly files: readonly string[];
  readonly messages: readonly string[];
}

/** Builds the submission at `path` in `folder`, and gives the program's path. */
export type Compile = (path: string, folder: string) => Promise<string | CompileError>;

/** Builds the shim once, which also shows that the compiler works. */
export async function prepareCompiler(
  env: NodeJS.ProcessEnv,
  workspace: Workspace,
  runners: Runners,
): Promise<Compile> {
  const [name = 'cc', ...ownFlags] = attempt('read $CC', () => split(env.CC ?? ''));
  const compiler = [name.includes(sep) ? resolve(name) : name, ...ownFlags];
  const flags = attempt('read $CFLAGS', () => split(env.CFLAGS ?? ''));

  const invoke = async (folder: string, args: readonly string[]): Promise<Run> => {
    const run = await runners.use((start) =>
      start({
        command: [...compiler, ...args],
        folder,
        // The compiler's own temporary files then go with the folder, even if it is killed.
        env: { TMPDIR: folder },
        seconds: COMPILE_SECONDS,
        outputLimit: 2 ** 20,
        keep: 'start',
      }),
    );
    if (!('cannotStart' in run)) return run;
    throw new UserError(
      `cannot run the C compiler ${quoted(name)} (${run.cannotStart}): install one, or set CC`,
    );
  };

  const shimFolder = workspace.newFolder();
  const shim = join(shimFolder, 'shim.o');
  const isSanitized = [...ownFlags, ...flags].some((flag) => flag.startsWith('-fsanitize='));
  const shimFlags = [...flags, '-w', ...(isSanitized ? ['-DHUNTER_SANITIZED'] : [])];
  const trial = await invoke(shimFolder, [...shimFlags, '-c', SHIM_FILE, '-o', shim]);
  if (trial.status !== 0) {
    throw new UserError(
      `the C compiler ${quoted(name)} does not work, so check CC and CFLAGS: ${firstErrors(trial)[0]}`,
    );
  }

  return async (path, folder) => {
    let files: string[];
    try {
      files = filesOf(path);
    } catch (error) {
      return { files: [], messages: [`It cannot be read: ${causeOf(error)}.`] };
    }
    const sources = files.filter((file) => file.endsWith('.c'));
    if (sources.length === 0)
      return { files, messages: ['It has no C source: no name ends in ".c".'] };

    // An absolute path is never taken for an option.
    const headerFolders = new Set(files.filter((file) => file.endsWith('.h')).map(dirname));
    const includes = [...headerFolders].flatMap((headers) => ['-iquote', resolve(headers)]);
    const program = join(folder, 'program');
    const inputs = [...sources.map((source) => resolve(source)), shim];
    const run = await invoke(folder, [...includes, ...inputs, ...flags, '-lm', '-o', program]);
    if (run.status === 0) return program;
    const messages = firstErrors(run).map((line) => line.replaceAll(join(resolve(), sep), ''));
    return { files: sources, messages };
  };
}

/** Skips the warnings that come before the first error. */
function firstErrors({ stderr, stoppedFor }: Run): string[] {
  if (stoppedFor === 'timeout') return [`It did not compile within ${COMPILE_SECONDS} seconds.`];
  const lines = (stderr.trimEnd() || 'The compiler failed without a message.').split('\n');
  const first = lines.findIndex((line) =>
    /error:|undefined |multiple definition|duplicate symbol/i.test(line),
  );
  // The linker's own "error:" comes last, after the lines that explain it.
  const start =
    first < 0 || /^collect2/.test(lines[first] ?? '')
      ? Math.max(lines.length - ERROR_LINES, 0)
      : first;
  return lines.slice(start, start + ERROR_LINES);
}
