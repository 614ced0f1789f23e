// The script of the site. The handout is in `index.html` itself, so it needs no script.
import { gameOf } from '../../marking/plan.ts';
import '../../pages/base.css';
import '../../pages/tabs.css';
import '../../pages/marks.css';
import '../../pages/workshop.css';
import './site.css';
import { type JSX, render } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useRoute } from '../../pages/route.ts';
import type { SiteData } from '../check/protocol.ts';
import { GameView } from './game.tsx';
import { SelfCheck } from './self-check.tsx';

const site: SiteData = JSON.parse(document.getElementById('site')?.textContent ?? '');
const game = site.plan.own ? undefined : gameOf(site.plan);

function Site(): JSX.Element {
  const [route] = useRoute();
  const view = (route === 'play' && game) || route === 'check' ? route : '';
  useLayoutEffect(() => {
    document.getElementById('handout')?.toggleAttribute('hidden', view !== '');
    for (const link of document.querySelectorAll<HTMLAnchorElement>('header a'))
      link.setAttribute('aria-current', link.hash === `#/${view}` ? 'page' : 'false');
  }, [view]);
  // Both stay, so that a game or a check goes on while the handout is read.
  return (
    <>
      <main class="narrow" hidden={view !== 'play'}>
        <h1 tabIndex={-1}>Play the game</h1>
        {game && <GameView game={game} isShown={view === 'play'} />}
      </main>
      <main hidden={view !== 'check'}>
        <h1 tabIndex={-1}>Check your program</h1>
        <p class="lead">
          Your source never leaves this browser, and nothing is handed in here. The judge is the one
          that your teacher uses.
          {!!site.plan.own?.hiddenCount &&
            ' Your teacher also has hidden cases, which are not tried here, so your mark may be lower.'}
        </p>
        {location.protocol === 'file:' ? (
          <p class="card doubt">
            The self-check needs a web server, since a browser starts no compiler from a file. Open
            this site by its web address, or run <code>hunter site</code> with{' '}
            <code>--preview</code>.
          </p>
        ) : (
          <SelfCheck site={site} />
        )}
      </main>
    </>
  );
}

render(<Site />, document.body.appendChild(document.createElement('div')));
