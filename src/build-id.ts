import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { digestOf } from './common/digest.ts';

let known: string | undefined;

/** Differs whenever hunter's code does. This file's folder is `src`, or `dist` once it is bundled. */
export function buildId(): string {
  if (known) return known;
  const root = import.meta.dirname;
  const code = readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.(ts|cjs|c|h|cpp)$/.test(name))
    .sort();
  known = digestOf(code.map((name) => digestOf(readFileSync(join(root, name)))).join());
  return known;
}
