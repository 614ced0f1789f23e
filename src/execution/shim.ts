import { join } from 'node:path';

export const SEED_VARIABLE = 'HUNTER_SEED';
/** Asks a program that is out of time for its last output. No student's code uses this signal. */
export const FLUSH_SIGNAL = 'SIGXCPU';
export const SHIM_FILE = join(import.meta.dirname, 'c', 'shim.c');
