import { COMPILE_SECONDS } from '../../execution/build.ts';
import type { Job, WorkerMessage } from '../check/protocol.ts';

const TOO_SLOW = `It is not marked here, since it did not compile within ${COMPILE_SECONDS} seconds.`;

let patience: ReturnType<typeof setTimeout> | undefined;
let worker: Worker | undefined;
const waiting = new Set<(error: Error) => void>();

/** The worker starts with the first job, and only then is the compiler loaded. */
export function runJob<Answer>(job: Job, onProgress: (progress: number) => void): Promise<Answer> {
  if (!worker) {
    worker = new Worker('check.js', { type: 'module' });
    worker.onerror = () =>
      stopJobs('The self-check could not start. Reload the page, or try a newer browser.');
  }
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(job, [port2]);
  return new Promise((resolve, reject) => {
    waiting.add(reject);
    port1.onmessage = ({ data }: MessageEvent<WorkerMessage>) => {
      if ('progress' in data) return onProgress(data.progress);
      if ('isCompiling' in data) {
        clearTimeout(patience);
        if (data.isCompiling)
          patience = setTimeout(() => stopJobs(TOO_SLOW), 1000 * COMPILE_SECONDS);
        return;
      }
      if ('failure' in data && data.spoils) return stopJobs(data.failure);
      waiting.delete(reject);
      port1.close();
      if ('answer' in data) resolve(data.answer as Answer);
      else reject(new Error(data.failure));
    };
  });
}

export function stopJobs(why: string): void {
  clearTimeout(patience);
  worker?.terminate();
  worker = undefined;
  for (const reject of waiting) reject(new Error(why));
  waiting.clear();
}
