import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { PairView, SideView } from '../../classroom/pairs.ts';
import { counted } from '../../common/lines.ts';
import { totalOf } from '../../judging/judge.ts';
import { range } from '../../judging/rules/reading.ts';
import { Choice } from '../../pages/choice.tsx';
import { Editor } from '../../pages/editor.tsx';
import { useRemembered } from '../../pages/remembered.ts';
import { Name } from '../../pages/words.tsx';
import type { SourceFile } from '../protocol.ts';
import { Key } from './shortcuts.tsx';
import { act, ask, refresh, set, state, useStore } from './store.ts';

const percent = ({ score }: PairView): string => `${Math.round(100 * score)}% alike`;

export function AlikeView({ pair: index }: { pair?: number }): JSX.Element {
  const { revision } = useStore();
  const [pairs, setPairs] = useRemembered<readonly PairView[] | undefined>('pairs', undefined);
  const [failure, setFailure] = useState('');
  useEffect(() => {
    setFailure('');
    ask<PairView[]>('pairs').then(setPairs, ({ message }) => setFailure(message));
  }, [revision]);
  const dismiss = async (isDismissed: boolean): Promise<string> => {
    setPairs(await ask<PairView[]>(`pairs/${index}`, isDismissed));
    await refresh();
    return isDismissed ? 'The pair is dismissed.' : 'The pair is listed again.';
  };
  const toggle = (wasDismissed: boolean): unknown =>
    act(async () => {
      const text = await dismiss(!wasDismissed);
      set({ done: [...state.done, () => dismiss(wasDismissed)] });
      return text;
    });

  const pair = pairs?.[index ?? -1];
  const trouble = failure && (
    <p class="failure" role="alert">
      {failure}
    </p>
  );
  if (!pair || index === undefined)
    return (
      <main class="narrow">
        <h1 tabIndex={-1}>Hand-ins that look alike</h1>
        <p class="lead">
          Short programs can be alike by chance, so read both before you conclude anything. This
          costs no points, and no student sees it.
        </p>
        {trouble}
        {pairs && <Groups pairs={pairs} />}
      </main>
    );
  const next = pairs.findIndex(({ isDismissed }, place) => place > index && !isDismissed);
  return (
    <main>
      <div class="heading">
        <h1 tabIndex={-1}>{percent(pair)}</h1>
        <p class="muted">The passages that they share are marked.</p>
        <nav aria-label="Pairs">
          <button type="button" aria-keyshortcuts="d" onClick={() => toggle(pair.isDismissed)}>
            {pair.isDismissed ? 'Dismissed: list it again' : 'Dismiss this pair'} <Key name="d" />
          </button>
          <a
            class="button primary"
            aria-keyshortcuts="n"
            href={next < 0 ? '#/alike' : `#/pair/${next}`}
          >
            {next < 0 ? 'All pairs' : 'Next pair'} <Key name="n" />
          </a>
        </nav>
      </div>
      {trouble}
      <SideBySide key={index} index={index} pair={pair} />
    </main>
  );
}

function Who({ side }: { side: SideView }): JSX.Element {
  return (
    <>
      <Name student={side} />
      {side.from && <span class="id"> in {side.from}</span>}
    </>
  );
}

function Groups({ pairs }: { pairs: readonly PairView[] }): JSX.Element {
  const groups = [...new Set(pairs.map(({ group }) => group))].sort(
    (one = Infinity, other = Infinity) => one - other,
  );
  return (
    <>
      {pairs.length === 0 && <p class="card">No two hand-ins stand out.</p>}
      {groups.map((group) => {
        const own = [...pairs.entries()].filter(([, pair]) => pair.group === group);
        const { size } = new Set(own.flatMap(([, { sides }]) => sides.map(({ key }) => key)));
        return (
          <section key={group} class="card">
            <h2>
              {group === undefined
                ? 'Dismissed'
                : size > 2
                  ? `A group of ${counted(size, 'hand-in')}`
                  : 'A pair'}
            </h2>
            <ul class="tasks">
              {own.map(([index, pair]) => (
                <li key={index}>
                  <a id={`pair-${index}`} href={`#/pair/${index}`}>
                    <Who side={pair.sides[0] as SideView} /> and{' '}
                    <Who side={pair.sides[1] as SideView} />
                  </a>
                  <span class="muted">{percent(pair)}</span>
                </li>
              ))}
            </ul>
          </section>
        );
      })}
    </>
  );
}

function SideBySide({ index, pair }: { index: number; pair: PairView }): JSX.Element {
  const [sources, setSources] = useState<SourceFile[][] | Error>([]);
  useEffect(
    () => void ask<SourceFile[][]>(`pairs/${index}/sources`).then(setSources, setSources),
    [index],
  );
  if (sources instanceof Error) return <p class="failure">{sources.message}</p>;
  return (
    <div class="beside">
      {pair.sides.map((side, place) => (
        <SideSource key={side.key} side={side} files={sources[place] ?? []} />
      ))}
    </div>
  );
}

function mostSharedOf({ passages }: SideView): string | undefined {
  const linesIn = (file: string): number =>
    totalOf(passages, ([name, first, last]) => (name === file ? last - first + 1 : 0));
  return [...new Set(passages.map(([name]) => name))].sort(
    (one, other) => linesIn(other) - linesIn(one),
  )[0];
}

function SideSource({
  side,
  files,
}: {
  side: SideView;
  files: readonly SourceFile[];
}): JSX.Element {
  const [chosen, choose] = useState(mostSharedOf(side));
  const file = files.find(({ name }) => name === chosen) ?? files[0];
  const marked = side.passages
    .filter(([name]) => files.length === 1 || name === file?.name)
    .flatMap(([, first, last]) => range(last - first + 1, first));
  return (
    <section class="card">
      <h2>
        <Who side={side} />
      </h2>
      {file && files.length > 1 && (
        <div class="controls">
          <Choice
            label="File"
            value={file.name}
            choices={files.map(({ name }) => name)}
            onChange={choose}
          />
        </div>
      )}
      {file && <Editor label={`${file.name} of ${side.name}`} text={file.text} marked={marked} />}
    </section>
  );
}
