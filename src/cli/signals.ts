import { constants } from 'node:os';

export function statusAfter(signal: NodeJS.Signals): number {
  return 128 + constants.signals[signal];
}

const END_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** Takes over the signals that would end the process at once, and gives a way to hand them back. */
export function onEndSignal(handle: (signal: NodeJS.Signals) => void): () => void {
  for (const signal of END_SIGNALS) process.on(signal, handle);
  return () => {
    for (const signal of END_SIGNALS) process.off(signal, handle);
  };
}

/** A shell goes on with its loop after a mere exit status. SIGQUIT would leave a core file, and Windows cannot raise SIGHUP. */
export function endBy(signal: NodeJS.Signals): never {
  process.removeAllListeners(signal);
  if (signal !== 'SIGQUIT' && process.platform !== 'win32') process.kill(process.pid, signal);
  process.exit(statusAfter(signal));
}
