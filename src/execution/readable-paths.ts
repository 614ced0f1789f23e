import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** Not all of /usr, since /usr/src is a usual place for a teacher's files in a container. */
const SYSTEM = ['/bin', '/lib', '/lib32', '/lib64', '/nix/store', '/etc/ld.so.cache'];
const DEVICES = ['/dev/zero', '/dev/random', '/dev/urandom'];
const PARTS = ['bin', 'lib', 'lib32', 'lib64', 'libexec', 'include'];

export interface ReadablePaths {
  readonly byRuns: readonly string[];
  readonly byCompiler: readonly string[];
}

/** `log` is what the compiler says with `-v`: where it is installed, and where it looks. */
export function readablePaths(compiler: string, log: string): ReadablePaths {
  const named = (pattern: RegExp): string => pattern.exec(log)?.[1] ?? '';
  const programFolders = [
    dirname(compiler),
    dirname(realpathSync(compiler)),
    dirname(named(/^COLLECT_GCC=(.*)/m)),
    named(/^InstalledDir: (.*)/m),
    named(/^ (\/\S*\/bin)\/\.\.\/\S*cc1 /m),
  ];
  const prefixes = programFolders.filter((folder) => basename(folder) === 'bin').map(dirname);
  const parts = [...PARTS, named(/^Target: (.+)/m) || 'bin'];
  const installed = ['/usr', '/usr/local', ...prefixes].flatMap((prefix) =>
    parts.map((part) => join(prefix, part)),
  );
  const searched = [
    ...named(/search starts here:\n([\s\S]*)End of search list/).split('\n'),
    ...named(/^LIBRARY_PATH=(.*)/m).split(':'),
    ...named(/^COMPILER_PATH=(.*)/m).split(':'),
  ].map((line) => line.trim());

  return {
    byRuns: outermost([
      ...SYSTEM,
      ...DEVICES,
      ...installed.filter((path) => basename(path) !== 'include'),
    ]),
    byCompiler: outermost([...SYSTEM, ...installed, ...searched, compiler, '/usr/share']),
  };
}

/** Each path costs every run some time, so those that are missing or lie in another are dropped. */
function outermost(paths: readonly string[]): string[] {
  const present = paths.filter((path) => path.startsWith('/') && existsSync(path));
  const real = [...new Set(present.map((path) => realpathSync.native(path)))];
  return real.filter((path) => !real.some((other) => path.startsWith(`${other}/`)));
}
