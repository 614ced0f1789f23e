// What a source's run is given, whichever compiler built it.
import type { Trial } from './program.ts';

export const MEMORY_MIB = 512;
export const FILE_MIB = 16;
const WALL_TIME_FACTOR = 5;
const LEAST_WALL_SECONDS = 1;

export function wallSecondsFor(seconds: number): number {
  return Math.max(WALL_TIME_FACTOR * seconds, LEAST_WALL_SECONDS);
}

/** The shim reads these from the environment. */
export function shimSettingsOf(
  { seed, mode, mostDraws = 0, marksKeys }: Trial,
  isInputPlain: boolean,
): Record<string, string> {
  return {
    HUNTER_SEED: `${seed}`,
    HUNTER_TURNS: mode === 'script' ? '0' : marksKeys ? '2' : '1',
    HUNTER_OWN_SEED: mode === 'turns-own-seed' ? '1' : '0',
    // Of one length, since the environment's size moves the stack.
    HUNTER_MOST_DRAWS: `${mostDraws}`.padStart(10, '0'),
    HUNTER_PLAIN_INPUT: isInputPlain ? '1' : '0',
  };
}
