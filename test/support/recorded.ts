import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { split } from 'shlex';
import { expect } from 'vitest';
import { hunter } from './binary.ts';

/** Reads the case recorded as `case`, and checks that piping its script gives its transcript. */
export async function replayedCase(game, folder) {
  const [script, args, transcript] = ['in', 'args', 'out'].map((extension) =>
    readFileSync(join(folder, `case.${extension}`), 'utf8'),
  );
  expect((await hunter([game, ...split(args)], { input: script })).stdout).toBe(transcript);
  return { script, args, transcript };
}
