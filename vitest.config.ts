import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Most tests start real processes, and some compile C first.
  test: { testTimeout: 60_000, hookTimeout: 60_000 },
});
