import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { attempt } from './common/attempt.ts';

/** What the build left in `dist`, whether this code runs from there or from `src`. */
export function builtPath(name: string): string {
  return join(import.meta.dirname, '../dist', name);
}

export function readBuilt(name: string): Buffer<ArrayBuffer> {
  return attempt(`read ${builtPath(name)}, so run "npm ci"`, () => readFileSync(builtPath(name)));
}
