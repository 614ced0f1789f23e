import { readFileSync, statSync } from 'node:fs';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { attempt } from './attempt.ts';
import { UserError } from './user-error.ts';

/** A file as an editor or a shell saved it, with `\n` line ends. */
export function readText(path: string, mostMib: number): string {
  const stats = statSync(path);
  if (stats.isDirectory() || stats.isCharacterDevice()) throw new UserError('it is not a file');
  if (stats.size > mostMib * 2 ** 20) throw new UserError(`it is over the limit of ${mostMib} MiB`);
  const bytes = readFileSync(path);
  const text = attempt('read it as text, so save it as UTF-8', () =>
    new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes),
  );
  if (text.includes('\0')) throw new UserError('it holds NUL bytes, so save it as UTF-8');
  return text.replace(/\r\n?/g, '\n');
}
