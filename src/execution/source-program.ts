import { UserError } from '../common/user-error.ts';
import type { Launchers } from './launchers.ts';
import { NotMarkedHere, type Program, STDERR_BYTES } from './program.ts';
import {
  endedByTheClock,
  FILE_MIB,
  MEMORY_MIB,
  shimSettingsOf,
  wallSecondsFor,
} from './run-settings.ts';
import type { Toolchain } from './toolchain.ts';

const MOST_BIRTHS = 64;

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
    const { input, args, mode, seconds, outputLimit } = trial;
    if (mode !== 'script' && !canFeedInTurns) {
      throw new UserError(
        "marks by rule need the GNU C library or Apple's, so set CC to another compiler",
      );
    }
    const { startError, isEndedByClock, ...run } = await launchers.launch({
      file,
      args: ['./program', ...args],
      env: { ...ENVIRONMENT, ...shimSettingsOf(trial, isInputPlain) },
      readable: [...readable.byRuns, file],
      input,
      cpuSeconds: seconds,
      wallSeconds: wallSecondsFor(seconds),
      outputLimit,
      errorLimit: STDERR_BYTES,
      // A sanitizer wants terabytes of address space.
      memoryMib: isSanitized ? 0 : MEMORY_MIB,
      fileMib: FILE_MIB,
      mostBirths: MOST_BIRTHS,
    });
    if (isEndedByClock) throw endedByTheClock(wallSecondsFor(seconds));
    if (!startError) return run;
    if (!ITS_OWN_FAULT.includes(startError))
      throw new NotMarkedHere(`The system could not start it: ${startError}.`);
    return { ...run, stderr: `The program could not be started: ${startError}`, signal: 'SIGKILL' };
  };
}
