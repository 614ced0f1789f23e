import { constants } from 'node:os';

export function statusAfter(signal: NodeJS.Signals): number {
  return 128 + constants.signals[signal];
}

const END_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** Takes over the signals that would end the process at once, and gives a way to hand them back. */
export function onEndSignal(handle: (exitStatus: number) => void): () => void {
  const listener = (signal: NodeJS.Signals): void => handle(statusAfter(signal));
  for (const signal of END_SIGNALS) process.on(signal, listener);
  return () => {
    for (const signal of END_SIGNALS) process.off(signal, listener);
  };
}
