import { expect } from 'vitest';

/** Status 2, nothing on standard output, and one line on standard error that holds the cause. */
export function expectRefusal({ exitCode, stdout, stderr }, cause) {
  expect(stderr).toMatch(/^hunter: .*\n$/);
  expect(stderr).toContain(cause);
  expect({ exitCode, stdout }).toEqual({ exitCode: 2, stdout: '' });
}
