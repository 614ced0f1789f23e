import { spawnSync } from 'node:child_process';
import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { devNull } from 'node:os';
import { delimiter, join, resolve, sep } from 'node:path';
import { split } from 'shlex';
import { attempt } from '../common/attempt.ts';
import { digestOf } from '../common/digest.ts';
import { quoted } from '../common/text.ts';
import { UserError } from '../common/user-error.ts';

/** $CC and $CFLAGS, with every path made absolute, since the compiler runs in another folder. */
export interface CompilerSettings {
  /** As the teacher wrote it. */
  readonly name: string;
  readonly command: readonly [file: string, ...flags: string[]];
  /** $CFLAGS without its files to compile or link. */
  readonly flags: readonly string[];
  readonly inputs: readonly string[];
  /** The files and folders that the flags name. */
  readonly paths: readonly string[];
  readonly env: NodeJS.ProcessEnv;
}

/** What may stand before a path, in the same word or as the word before it. */
const PATH_FLAG =
  /^(-[ILB]|-i(?:system|quote|dirafter|nclude|macros|sysroot)|--sysroot=?|--?specs=?|--gcc-toolchain=|-Wl,-(?:rpath|L)[,=]?|@)/;

export function readCompilerSettings(env: NodeJS.ProcessEnv): CompilerSettings {
  const [name = 'cc', ...ownWords] = attempt('read $CC', () => split(env.CC ?? ''));
  const own = sorted(ownWords);
  const { flags, inputs, paths } = sorted(attempt('read $CFLAGS', () => split(env.CFLAGS ?? '')));
  return {
    name,
    // In `ccache /opt/gcc/bin/gcc`, the file is the compiler.
    command: [located(name, env), ...own.inputs, ...own.flags],
    flags,
    inputs,
    paths: [...own.paths, ...paths],
    // Its messages must be English, since the repairs read them.
    env: { ...env, LC_ALL: 'C', SOURCE_DATE_EPOCH: '1700000000', CCACHE_DISABLE: '1' },
  };
}

function sorted(words: readonly string[]): Record<'flags' | 'inputs' | 'paths', string[]> {
  const [flags, inputs, paths]: [string[], string[], string[]] = [[], [], []];
  for (const [index, word] of words.entries()) {
    const before = words[index - 1] ?? '';
    const flag = PATH_FLAG.exec(word)?.[0] ?? '';
    const named = word.slice(flag.length);
    const followsFlag = before !== '' && PATH_FLAG.exec(before)?.[0] === before;
    const isInput = !flag && !followsFlag && /^[^-].*[./]/.test(word) && existsSync(word);
    const isPath = isInput || ((flag || followsFlag) && named !== '' && existsSync(named));
    if (isPath) paths.push(resolve(named));
    (isInput ? inputs : flags).push(isPath ? flag + resolve(named) : word);
  }
  return { flags, inputs, paths };
}

/** A checksum of $CC and $CFLAGS. It is empty if they are, and there is none if neither is set. */
export function toolchainIn({ CC, CFLAGS }: NodeJS.ProcessEnv): string | undefined {
  if (CC === undefined && CFLAGS === undefined) return undefined;
  return CC || CFLAGS ? digestOf(`${CC ?? ''}\n${CFLAGS ?? ''}`) : '';
}

let isCcWorking: boolean | undefined;

/** A `cc` may lack its library's headers. On a Mac without the developer tools, it only offers to install them. */
export function hasSystemCompiler(env: NodeJS.ProcessEnv): boolean {
  const works = (command: string, ...args: string[]): boolean =>
    spawnSync(command, args, { env, stdio: 'ignore' }).status === 0;
  if (env.CC) return true;
  isCcWorking ??=
    (process.platform !== 'darwin' || works('xcode-select', '-p')) &&
    works('cc', '-E', '-include', 'stdio.h', '-x', 'c', devNull);
  return isCcWorking;
}

function located(name: string, env: NodeJS.ProcessEnv): string {
  const places = name.includes(sep)
    ? [name]
    : (env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));
  const file = places.find(isProgram);
  if (file) return resolve(file);
  throw new UserError(
    `cannot run the C compiler ${quoted(name)} (no such program): install one, set CC, or add --compiler embedded`,
  );
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
