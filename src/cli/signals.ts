import { constants } from 'node:os';

export function statusAfter(signal: NodeJS.Signals): number {
  return 128 + constants.signals[signal];
}

/** Runs `cleanUp` however the process ends: by itself, by an error or by a signal. */
export function atExit(cleanUp: () => void): void {
  process.on('exit', cleanUp);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const) {
    process.on(signal, () => process.exit(statusAfter(signal)));
  }
}
