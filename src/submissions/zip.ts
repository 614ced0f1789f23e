// The library takes a while to start, and most gradings meet no zip.
import type * as library from './zip-library.ts';

export const zipEntries: typeof library.zipEntries = async (...args) =>
  (await import('./zip-library.ts')).zipEntries(...args);
export const zipped: typeof library.zipped = async (...args) =>
  (await import('./zip-library.ts')).zipped(...args);
