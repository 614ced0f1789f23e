import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { hunter } from '../support/binary.ts';
import { fixtures } from './fixtures.ts';

test.concurrent.for(fixtures)('$name', async ({ args, input, transcriptFile }) => {
  const { stdout, exitCode } = await hunter(args, { input });
  expect(stdout).toBe(readFileSync(transcriptFile, 'utf8'));
  expect(exitCode).toBe(0);
});
