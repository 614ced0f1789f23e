import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // Most tests start real processes, and some compile C first.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Loading these would double the start of each process, and no test needs them.
    env: { NODE_EXTRA_CA_CERTS: '' },
    // The default leaves a core idle, which on two cores is half.
    maxWorkers: availableParallelism(),
  },
});
