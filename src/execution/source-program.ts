import { UserError } from '../common/user-error.ts';
import type { Launchers } from './launchers.ts';
import { type Program, STDERR_BYTES } from './program.ts';
import type { Toolchain } from './toolchain.ts';

const MEMORY_MIB = 512;
const FILE_MIB = 16;
const MOST_BIRTHS = 64;
const WALL_TIME_FACTOR = 5;
const LEAST_WALL_SECONDS = 1;

/** Nothing of the teacher's reaches a run. */
const ENVIRONMENT = {
  PATH: '/usr/bin:/bin',
  HOME: '.',
  TMPDIR: '.',
  TERM: 'dumb',
  TZ: 'UTC',
  LANG: 'C',
  // That cache writes a random number into freed memory.
  GLIBC_TUNABLES: 'glibc.malloc.tcache_count=0',
};

/** The program is too large for its memory, or has removed or broken its own file. */
const ITS_OWN_FAULT = ['ENOMEM', 'ENOENT', 'ENOEXEC', 'EACCES', 'ETXTBSY'];

/** With `isInputPlain`, clearing the input does nothing, as on Linux without the shim. */
export function sourceProgram(
  file: string,
  isInputPlain: boolean,
  { readable, isSanitized, canFeedInTurns }: Toolchain,
  launchers: Launchers,
): Program {
  return async (trial) => {
    const { input, seed, args, mode, seconds, outputLimit, mostDraws = 0, marksKeys } = trial;
    if (mode !== 'script' && !canFeedInTurns) {
      throw new UserError(
        "marks by rule need the GNU C library or Apple's, so set CC to another compiler",
      );
    }
    const { startError, ...run } = await launchers.launch({
      file,
      args: ['./program', ...args],
      env: {
        ...ENVIRONMENT,
        HUNTER_SEED: `${seed}`,
        HUNTER_TURNS: mode === 'script' ? '0' : marksKeys ? '2' : '1',
        HUNTER_OWN_SEED: mode === 'turns-own-seed' ? '1' : '0',
        // Of one length, since the environment's size moves the stack.
        HUNTER_MOST_DRAWS: `${mostDraws}`.padStart(10, '0'),
        HUNTER_PLAIN_INPUT: isInputPlain ? '1' : '0',
      },
      readable: [...readable.byRuns, file],
      input,
      cpuSeconds: seconds,
      wallSeconds: Math.max(WALL_TIME_FACTOR * seconds, LEAST_WALL_SECONDS),
      outputLimit,
      errorLimit: STDERR_BYTES,
      // A sanitizer wants terabytes of address space.
      memoryMib: isSanitized ? 0 : MEMORY_MIB,
      fileMib: FILE_MIB,
      mostBirths: MOST_BIRTHS,
    });
    if (!startError) return run;
    if (!ITS_OWN_FAULT.includes(startError))
      throw new UserError(`cannot start a program: ${startError}`);
    return { ...run, stderr: `The program could not be started: ${startError}`, signal: 'SIGKILL' };
  };
}
