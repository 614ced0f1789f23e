// Building our own C takes longer than building a student's, so `npm ci` does it ahead of time.
import { createHash } from 'node:crypto';
import { chmodSync, copyFileSync, existsSync, mkdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { attempt } from '../common/attempt.ts';
import { C_FOLDER } from './c-folder.ts';
import type { CompilerSettings } from './compiler-settings.ts';

/** The `macros` give the processor, and the versions of the compiler and of its C library. */
export function fingerprintOf({ command, flags }: CompilerSettings, macros: string): string {
  const facts = JSON.stringify([command, flags, macros]);
  return `built-${createHash('sha256').update(facts).digest('hex').slice(0, 16)}`;
}

export function savePrebuilt(files: readonly string[], fingerprint: string, cFolder: string): void {
  const folder = join(cFolder, fingerprint);
  mkdirSync(folder);
  for (const file of files) copyFileSync(file, join(folder, basename(file)));
}

/** Makes the `files` from those that the same compiler built, and says whether there are such. */
export function takePrebuilt(files: readonly string[], fingerprint: string): boolean {
  const folder = join(C_FOLDER, fingerprint);
  if (!existsSync(folder)) return false;
  for (const file of files) {
    attempt('write a temporary file', () => {
      copyFileSync(join(folder, basename(file)), file);
      chmodSync(file, 0o700);
    });
  }
  return true;
}
