import { join } from 'node:path';
import { execa } from 'execa';

export const ROOT = join(import.meta.dirname, '../..');
export const BINARY = join(ROOT, 'bin/hunter.js');

/** Runs the compiled binary, with empty input unless some is given. */
export function hunter(args, options = {}) {
  const input = 'stdin' in options ? {} : { input: '' };
  return execa(process.execPath, [BINARY, ...args], {
    reject: false,
    stripFinalNewline: false,
    ...input,
    ...options,
  });
}

/** Runs a line of bash in which `hunter` is the compiled binary. */
export function shell(line, options = {}) {
  const script = `hunter() { "$NODE" "$BINARY" "$@"; }; set -o pipefail; ${line}`;
  return execa('bash', ['--norc', '-c', script], {
    reject: false,
    env: { NODE: process.execPath, BINARY },
    ...options,
  });
}
