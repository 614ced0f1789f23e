// What a source's run is given, whichever compiler built it.

import type { RunRequest } from './program.ts';
import { NotMarkedHere } from './program.ts';

export const MEMORY_MIB = 512;
export const FILE_MIB = 16;
const WALL_TIME_FACTOR = 5;
const LEAST_WALL_SECONDS = 5;

export function wallSecondsFor(seconds: number): number {
  return Math.max(WALL_TIME_FACTOR * seconds, LEAST_WALL_SECONDS);
}

export function endedByTheClock(wallSeconds: number): NotMarkedHere {
  return new NotMarkedHere(
    `It was stopped after ${wallSeconds} seconds by the clock, with CPU time to spare. Either the machine was busy, or it waits for something that never comes.`,
  );
}

/** The shim reads these from the environment. */
export function shimSettingsOf(
  { seed, mode, mostDraws = 0, marksKeys }: RunRequest,
  isInputPlain: boolean,
): Record<string, string> {
  return {
    HUNTER_SEED: `${seed}`,
    HUNTER_TURNS: mode === 'script' ? '0' : mode === 'turns-to-end' ? '3' : marksKeys ? '2' : '1',
    HUNTER_OWN_SEED: mode === 'turns-own-seed' ? '1' : '0',
    // Of one length, since the environment's size moves the stack.
    HUNTER_MOST_DRAWS: `${mostDraws}`.padStart(10, '0'),
    HUNTER_PLAIN_INPUT: isInputPlain ? '1' : '0',
  };
}
