import { once } from 'node:events';
import { createRequire } from 'node:module';
import { setImmediate } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import manifest from '../../../package.json' with { type: 'json' };
import { builtPath, readBuilt } from '../../built-files.ts';
import { UserError } from '../../common/user-error.ts';
import { COMPILE_SECONDS, type Compiled, type Recipe } from '../build.ts';
import { GradingStopped, NotMarkedHere } from '../program.ts';
import type { Workshop } from '../workshop.ts';
import type { Wasm } from './clang.ts';
import { EmbeddedWorkshop } from './embedded-workshop.ts';

export const PACKAGE = '@yowasp/clang';
export const PACKAGE_VERSION = manifest.optionalDependencies[PACKAGE];

/** Each takes some hundred MiB. */
const MOST_THREADS = 4;
const YIELD_EVERY_MS = 20;

/** The path of its script, beside which its other files lie. */
export function findEmbeddedCompiler(): string {
  try {
    return createRequire(builtPath('main.cjs')).resolve(PACKAGE);
  } catch {
    throw new UserError(
      `the embedded C compiler is not installed: run "npm install ${PACKAGE}@${PACKAGE_VERSION}" where you installed hunter, with --global if you used that`,
    );
  }
}

export function embeddedInNode(jobs: number): Workshop & { close(): Promise<void> } {
  const workerData = {
    url: pathToFileURL(findEmbeddedCompiler()).href,
    ownC: JSON.parse(readBuilt('wasm/own-c.json').toString()),
  };
  // Otherwise V8 spends a core on optimising parts of the compiler that hardly run.
  setFlagsFromString('--wasm-tiering-budget=100000000');
  // This halves the cost of counting a run's work. Later versions do it unasked.
  if (process.versions.v8.startsWith('11.')) setFlagsFromString('--experimental-wasm-inlining');
  const closing = new AbortController();
  const inTurn = pLimit(Math.min(jobs, MOST_THREADS));
  const [threads, idle] = [new Set<Worker>(), [] as Worker[]];

  const refuseIfClosed = (): void => {
    if (closing.signal.aborted) throw new GradingStopped();
  };
  const started = async (): Promise<Worker> => {
    const fresh = new Worker(builtPath('compiler.mjs'), { workerData });
    threads.add(fresh);
    await once(fresh, 'message', closing).catch(({ message }) => {
      refuseIfClosed();
      throw new UserError(`the embedded compiler does not start: ${message}`);
    });
    return fresh;
  };
  const compile = async (recipe: Recipe): Promise<Compiled<Wasm>> => {
    refuseIfClosed();
    const worker = idle.pop() ?? (await started());
    const timer = setTimeout(
      () => worker.emit('error', new Error(`it takes over ${COMPILE_SECONDS} seconds`)),
      1000 * COMPILE_SECONDS,
    );
    try {
      worker.postMessage(recipe);
      const [compiled] = await once(worker, 'message', closing);
      idle.push(worker);
      return compiled;
    } catch (error) {
      refuseIfClosed();
      threads.delete(worker);
      await worker.terminate();
      throw new NotMarkedHere(
        `It is not marked here, since the embedded compiler failed on it: ${(error as Error).message}`,
      );
    } finally {
      clearTimeout(timer);
    }
  };

  let lastYield = 0;
  const beforeRun = (): Promise<void> | undefined => {
    refuseIfClosed();
    if (performance.now() - lastYield < YIELD_EVERY_MS) return undefined;
    return setImmediate().then(() => {
      lastYield = performance.now();
      refuseIfClosed();
    });
  };
  const workshop = new EmbeddedWorkshop((recipe) => inTurn(compile, recipe), beforeRun);
  return {
    build: (source) => workshop.build(source),
    async close() {
      closing.abort();
      await Promise.all([...threads].map((thread) => thread.terminate()));
    },
  };
}
