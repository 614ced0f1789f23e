import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Session } from '../../console/live/session.ts';
import type { Game } from '../../games/game.ts';
import { MAX_SEED } from '../../games/kit/random.ts';
import type { View } from '../../games/kit/view.ts';
import { plainSetup } from '../../games/match.ts';

const ARROWS = { up: '↑', left: '←', down: '↓', right: '→' };

/** A wider board loses its spaces on a phone. */
const MOST_SPACED = 48;

const newSession = (game: Game): Session =>
  new Session(plainSetup(game, Math.floor(Math.random() * MAX_SEED)), undefined);

export function GameView({ game, isShown }: { game: Game; isShown: boolean }): JSX.Element {
  const [{ session }, show] = useState(() => ({ session: newSession(game) }));
  const press = (...keys: Parameters<Session['press']>[0][]): void => {
    for (const key of keys) if (!session.match.isOver) session.press(key);
    show({ session });
  };
  const { isOver } = session.match;
  const isTyped = session.keys.mode === 'line';

  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const name = /^Arrow(\w+)$/.exec(event.key)?.[1]?.toLowerCase();
      if (event.ctrlKey || event.metaKey || event.altKey || !(name || /^[wasd]$/i.test(event.key)))
        return;
      event.preventDefault();
      press({ name, sequence: name ? '' : event.key });
    };
    if (isShown && !isTyped && !isOver) addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });
  const send = (event: JSX.TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    session.typed = `${new FormData(event.currentTarget).get('line')}`;
    event.currentTarget.reset();
    press({ name: 'return' });
  };

  const view = session.view(isOver);
  return (
    <div class="card game">
      <p class="muted">{[...view.counters, `Moves: ${session.moves}`].join(' · ')}</p>
      <Board view={view} />
      <p class="news" role="status">
        {[session.news.trim(), session.hint].filter(Boolean).join('\n')}
      </p>
      {!isOver && isTyped && (
        <form class="controls" onSubmit={send}>
          <label class="grow">
            {session.prompt}
            <input name="line" autocomplete="off" maxLength={200} />
          </label>
          <button type="submit" class="primary">
            Enter
          </button>
        </form>
      )}
      {!isOver && !isTyped && (
        <>
          <p>{session.prompt}</p>
          <div class="pad">
            {Object.entries(ARROWS).map(([name, arrow]) => (
              <button
                key={name}
                type="button"
                aria-label={name}
                style={{ gridArea: name }}
                onClick={() => press({ name })}
              >
                {arrow}
              </button>
            ))}
          </div>
        </>
      )}
      <div class="controls">
        <button type="button" disabled={isOver} onClick={() => press({ ctrl: true, name: 'g' })}>
          Hint
        </button>
        <button
          type="button"
          class={isOver ? 'primary' : ''}
          onClick={() => show({ session: newSession(game) })}
        >
          New game
        </button>
      </div>
    </div>
  );
}

function Board({ view: { board, panel, legend } }: { view: View }): JSX.Element {
  const text = board.join('\n');
  const toneOf = (piece: string): string | undefined =>
    legend.find(({ symbol }) => symbol === piece)?.tone;
  const letters = board[0]?.length ?? 0;
  // A notice in the panel is about the command line.
  const notes = panel.filter(({ text, tone }) => text && tone !== 'notice');
  return (
    <div class="field">
      {board.length > 0 && (
        <pre class={letters > MOST_SPACED ? 'tight' : ''} style={{ '--letters': letters }}>
          {text
            .split(/(\d\S*|\S)/u)
            .map((piece) =>
              toneOf(piece) ? <b class={`tone-${toneOf(piece)}`}>{piece}</b> : piece,
            )}
        </pre>
      )}
      <div>
        {notes.map(({ text, tone }) => (
          <div key={text} class={`tone-${tone}`}>
            {text}
          </div>
        ))}
        <p class="muted">
          {legend.map(({ symbol, meaning }) => `${symbol} ${meaning}`).join(' · ')}
        </p>
      </div>
    </div>
  );
}
