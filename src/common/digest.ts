import { createHash } from 'node:crypto';

/** The start of a SHA-256, long enough to tell all files of a class apart. */
export function digestOf(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 20);
}
