import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Played, Replay } from '../../judging/rules/by-hand.ts';
import { PlayPane } from '../../pages/play-pane.tsx';
import { Report } from '../../pages/report.tsx';
import type { Checked, OwnFile, SiteData } from '../check/protocol.ts';
import { runJob, stopJobs } from './jobs.ts';
import { useOwnFiles } from './own-files.ts';
import { SourceBox } from './source-box.tsx';

type Files = readonly OwnFile[];

export function SelfCheck({ site }: { site: SiteData }): JSX.Element {
  const stored = useOwnFiles(site.plan.game);
  const { files } = stored;
  const [outcome, setOutcome] = useState<(Checked & { files: Files }) | Error>();
  const [isChecking, setChecking] = useState(false);
  const [loaded, setLoaded] = useState(1);
  const [play, setPlay] = useState<{ start: Replay; files: Files }>();
  const checked = outcome instanceof Error ? undefined : outcome;
  const megabytes = Math.round(
    Object.values(site.compiler.sizes).reduce((sum, size) => sum + size, 0) / 1e6,
  );

  const check = async (): Promise<void> => {
    if (files.every(({ text }) => text.trim() === ''))
      return setOutcome(new Error('Paste your source, or open its file, first.'));
    setPlay(undefined);
    setChecking(true);
    setOutcome(
      await runJob<Checked>({ site, files }, setLoaded).then(
        (answer) => ({ ...answer, files }),
        (error: Error) => error,
      ),
    );
    setChecking(false);
    setLoaded(1);
  };
  const messages = checked
    ? [
        ...checked.report.whyUnbuilt,
        ...checked.report.rules.flatMap(({ evidence = [], replay }) => (replay ? [] : evidence)),
      ]
    : [];
  return (
    <div class="beside">
      <SourceBox stored={stored} messages={messages}>
        <button
          type="button"
          class="primary"
          onClick={isChecking ? () => stopJobs('You stopped the check.') : check}
        >
          {isChecking ? 'Stop' : 'Check'}
        </button>
        <button
          type="button"
          disabled={isChecking}
          onClick={() => setPlay({ start: { seed: 1, entries: [] }, files })}
        >
          Play mine
        </button>
      </SourceBox>
      <div>
        <div class="card" role="status">
          {loaded < 1 && (
            <label class="loading">
              Loading the compiler: {megabytes} MB, which your browser then keeps.
              <progress value={loaded} />
            </label>
          )}
          {isChecking && loaded >= 1 && <p>Compiling and playing your program…</p>}
          {!isChecking && checked && <p class="mark">{checked.headline}</p>}
          {!isChecking && checked && checked.files !== files && (
            <p>You have changed the source since. Check it again.</p>
          )}
          {!isChecking && outcome instanceof Error && <p class="failure">{outcome.message}</p>}
          {!isChecking && !outcome && (
            <p>Paste your source into the editor, or drop its files there, and press Check.</p>
          )}
        </div>
        {play && (
          <section class="card" aria-label="Your program">
            <PlayPane
              start={play.start}
              source={play.files.map(({ text }) => text).join()}
              play={(request) =>
                runJob<Played>({ site, files: play.files, play: request }, setLoaded)
              }
              onRestart={(start) => setPlay({ start, files })}
            />
          </section>
        )}
        {checked && !isChecking && (
          <Report
            columns={checked.columns}
            report={checked.report}
            actionsFor={({ replay }) =>
              replay && (
                <button
                  type="button"
                  onClick={() => setPlay({ start: { ...replay }, files: checked.files })}
                >
                  Play up to here
                </button>
              )
            }
          />
        )}
      </div>
    </div>
  );
}
