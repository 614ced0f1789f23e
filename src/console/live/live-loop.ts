import { on } from 'node:events';
import { emitKeypressEvents, type Key } from 'node:readline';
import type { Paint } from './paint.ts';
import { drawScreen } from './screen.ts';
import type { Session } from './session.ts';
import type { Terminal } from './terminal.ts';

const QUIET_MS = 150;
const CTRL_C = 3;

/** Plays keys until the game is over or left. In raw mode, Ctrl-C and Ctrl-Z are keys too. */
export async function playLive(
  session: Session,
  terminal: Terminal,
  paint: Paint,
  suspend: () => void,
): Promise<'ended' | 'interrupted'> {
  // One frame serves all the keys that arrive together.
  let nextFrame: NodeJS.Immediate | undefined;
  const redraw = (): void => {
    clearImmediate(nextFrame);
    nextFrame = setImmediate(() => terminal.draw(drawScreen(session, terminal.size, paint)));
  };

  emitKeypressEvents(terminal.input);
  terminal.output.on('resize', redraw);
  terminal.take();
  try {
    redraw();
    for await (const event of on(terminal.input, 'keypress', { close: ['end'] })) {
      const key: Key = event[1];
      if (key.ctrl && key.name === 'c') return 'interrupted';
      if (key.ctrl && key.name === 'z') suspend();
      else session.press(key);
      if (session.isOver) break;
      redraw();
    }
    clearImmediate(nextFrame);
    await dropTypedAhead(terminal);
    return 'ended';
  } finally {
    terminal.giveBack();
  }
}

/** The rest of a long paste is still on its way, and would reach the shell and run there. */
function dropTypedAhead({ input }: Terminal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, QUIET_MS);
    input
      .removeAllListeners('data')
      .on('data', (bytes: Buffer) => (bytes.includes(CTRL_C) ? resolve() : timer.refresh()));
    input.resume();
  });
}
