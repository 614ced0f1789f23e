// The compiler's own thread, which works while the judge does, and can be ended if it takes too long.
import { parentPort, workerData } from 'node:worker_threads';
import type { Recipe } from '../build.ts';
import { Clang } from './clang.ts';

const clang = new Clang(await import(workerData.url), workerData.ownC);
await clang.ready();
parentPort?.postMessage('ready');
parentPort?.on('message', async (recipe: Recipe) =>
  parentPort?.postMessage(await clang.compile(recipe)),
);
