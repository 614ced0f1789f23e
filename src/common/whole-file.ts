import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { attempt } from './attempt.ts';

/** After a kill, a full disk or a power cut, the file is the old one or the new one. */
export function writeWhole(path: string, content: string | Uint8Array): void {
  const draft = `${path}.new`;
  attempt(`write ${path}`, () => {
    mkdirSync(dirname(path), { recursive: true });
    try {
      writeFileSync(draft, content, { flush: true });
      renameSync(draft, path);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}

export function asJson(value: unknown): string {
  return `${JSON.stringify(value, null, 1)}\n`;
}

export function readIfThere(path: string): Buffer | undefined {
  return attempt(`read ${path}`, () => (existsSync(path) ? readFileSync(path) : undefined));
}
