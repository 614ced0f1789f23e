import { asLines, printable } from '../common/text.ts';
import { playLive } from '../console/live/live-loop.ts';
import { painter } from '../console/live/paint.ts';
import { Session } from '../console/live/session.ts';
import { drawSummary } from '../console/live/summary.ts';
import { Terminal } from '../console/live/terminal.ts';
import type { Recording } from '../console/recording.ts';
import type { Setup } from '../games/match.ts';
import { endBy, onEndSignal, statusAfter } from './signals.ts';

export async function playOnTerminal(
  setup: Setup,
  recording: Recording | undefined,
  course: string | undefined,
): Promise<number> {
  const terminal = new Terminal(process.stdin, process.stdout);
  const session = new Session(setup, recording);
  const paint = painter(!process.env.NO_COLOR);
  process.on('exit', () => terminal.giveBack());

  // A closed terminal shows as a signal, a failed read or write, or the end of input, in any order.
  const hangUp = (): never => {
    try {
      terminal.giveBack();
    } finally {
      endBy('SIGHUP');
    }
  };
  process.stdout.on('error', hangUp);
  process.stdin.on('error', hangUp).on('end', hangUp);

  const listen = (): (() => void) => {
    const release = onEndSignal((signal) =>
      signal === 'SIGHUP' ? hangUp() : process.exit(statusAfter(signal)),
    );
    process.on('SIGTSTP', () => suspend(process.pid));
    return () => {
      release();
      process.removeAllListeners('SIGTSTP');
    };
  };
  const suspend = (target: number): void => {
    terminal.giveBack();
    // With no listeners, we stop inside `kill` until `fg`, and can be killed meanwhile.
    stopListening();
    process.kill(target, 'SIGTSTP');
    stopListening = listen();
    terminal.take();
    // A stopped process is not told that the window changed.
    process.kill(process.pid, 'SIGWINCH');
    terminal.output.emit('resize');
  };
  let stopListening = listen();

  // Like the terminal's own Ctrl-Z, ours stops the whole group: `npx` or `npm run` too.
  const end = await playLive(session, terminal, paint, () => {
    if (process.platform !== 'win32') suspend(0);
  });

  const saved = recording
    ? asLines(`Recorded as ${printable(recording.name)}.in, .args and .out`)
    : '';
  terminal.output.write(drawSummary(session, terminal.size.columns, paint, course) + saved);
  return end === 'interrupted' ? statusAfter('SIGINT') : 0;
}
