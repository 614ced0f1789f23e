import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Played, Replay } from '../../judging/rules/by-hand.ts';
import { PlayPane } from '../../pages/play-pane.tsx';
import { Report } from '../../pages/report.tsx';
import type { Checked, Job, OwnFile, SiteData } from '../check/protocol.ts';
import { runJob, stopJobs } from './jobs.ts';
import { useOwnFiles } from './own-files.ts';
import { SourceBox } from './source-box.tsx';

const SLOW_MS = 300;

type Files = readonly OwnFile[];

export function SelfCheck({ site }: { site: SiteData }): JSX.Element {
  const stored = useOwnFiles(site.plan.game);
  const { files } = stored;
  const [outcome, setOutcome] = useState<(Checked & { files: Files }) | Error>();
  const [isChecking, setChecking] = useState(false);
  const [loaded, setLoaded] = useState(1);
  const [play, setPlay] = useState<{ start: Replay; files: Files }>();
  const [isSlowPlay, setSlowPlay] = useState(false);
  const status = useRef<HTMLDivElement>(null);
  useEffect(() => setOutcome((last) => (last instanceof Error ? undefined : last)), [files]);
  // On a phone it lies below the editor.
  useEffect(() => {
    if ((isChecking || outcome) && !document.activeElement?.closest('.cm-editor'))
      status.current?.scrollIntoView({ block: 'nearest' });
  }, [isChecking, outcome]);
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
  const playOn = (job: Job): Promise<Played> => {
    const timer = setTimeout(setSlowPlay, SLOW_MS, true);
    return runJob<Played>(job, setLoaded).finally(() => {
      clearTimeout(timer);
      setSlowPlay(false);
      setLoaded(1);
    });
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
          onClick={({ detail: clicks }) =>
            clicks < 2 && (isChecking ? stopJobs('You stopped the check.') : check())
          }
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
        <div ref={status} class="card" role="status">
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
            <p>
              Paste your source into the editor, or drop its files on this page, and press Check.
            </p>
          )}
        </div>
        {play && (
          <section class="card" aria-label="Your program">
            <button
              type="button"
              disabled={!isSlowPlay}
              onClick={() => stopJobs('you stopped it.')}
            >
              Stop the program
            </button>
            <PlayPane
              start={play.start}
              source={play.files.map(({ text }) => text).join()}
              play={(request) => playOn({ site, files: play.files, play: request })}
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
