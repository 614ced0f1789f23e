import '@xterm/xterm/css/xterm.css';
import { FitAddon } from '@xterm/addon-fit';
import { Terminal } from '@xterm/xterm';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Replay } from '../judging/rules/by-hand.ts';
import { Choice } from './choice.tsx';
import { ARROWS, type Arrows, arrowsFor, PlaySession, type RunPlay } from './play-session.ts';

const LOOK = {
  fontSize: 13,
  fontFamily: 'ui-monospace, Menlo, Consolas, monospace',
  theme: { background: '#14171c' },
  minimumContrastRatio: 4.5,
};

interface PlayProps {
  /** A new object starts a new play. */
  readonly start: Replay;
  /** Only for a guess at how it reads the arrow keys. */
  readonly source: string;
  readonly play: RunPlay;
  readonly isShown?: boolean;
  onRestart(start: Replay): void;
}

export function PlayPane({
  start,
  source,
  play,
  isShown = true,
  onRestart,
}: PlayProps): JSX.Element {
  const [parent, restart] = [useRef<HTMLDivElement>(null), useRef<HTMLButtonElement>(null)];
  const session = useRef<PlaySession>();
  const [chosen, choose] = useState<Arrows>();
  const arrows = chosen ?? arrowsFor(source);

  useEffect(() => {
    const terminal = new Terminal({
      ...LOOK,
      convertEol: true,
      screenReaderMode: true,
      scrollback: 5000,
    });
    const fit = new FitAddon();
    terminal.loadAddon(fit);
    terminal.open(parent.current as HTMLElement);
    fit.fit();
    const resizing = new ResizeObserver(() => parent.current?.offsetWidth && fit.fit());
    resizing.observe(parent.current as HTMLElement);
    const playing = new PlaySession(start, play, (text) => terminal.write(text));
    session.current = playing;
    terminal.onData((data) => playing.type(data));
    terminal.attachCustomKeyEventHandler(({ key }) => {
      if (key === 'Escape') restart.current?.focus();
      return key !== 'Tab' && key !== 'Escape';
    });
    terminal.focus();
    parent.current?.scrollIntoView({ block: 'nearest' });
    return () => {
      playing.close();
      resizing.disconnect();
      terminal.dispose();
    };
  }, [start]);
  useEffect(() => {
    if (isShown) parent.current?.querySelector('textarea')?.focus();
  }, [isShown]);
  useEffect(() => {
    if (session.current) session.current.arrows = arrows;
  });

  const begin = (event: JSX.TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    onRestart({ seed: Number(new FormData(event.currentTarget).get('seed')), entries: [] });
  };
  return (
    <div hidden={!isShown}>
      <form class="controls" onSubmit={begin}>
        <label>
          Seed
          <input
            key={start.seed}
            class="short"
            name="seed"
            type="number"
            min={0}
            required
            defaultValue={start.seed}
          />
        </label>
        <Choice
          label="Arrow keys type"
          value={arrows}
          choices={Object.keys(ARROWS)}
          onChange={(each) => choose(each as Arrows)}
        />
        <button ref={restart} type="submit">
          Start again
        </button>
        <p class="muted">Esc or Tab leaves the terminal.</p>
      </form>
      <div class="screen">
        <div ref={parent} />
      </div>
    </div>
  );
}
