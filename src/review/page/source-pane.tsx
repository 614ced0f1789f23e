import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Replay } from '../../judging/rules/by-hand.ts';
import { Choice } from '../../pages/choice.tsx';
import { Editor, linesNamedIn } from '../../pages/editor.tsx';
import { PlayPane } from '../../pages/play-pane.tsx';
import type { SourceFile } from '../protocol.ts';
import { pointsIn, type Subject, useDraft } from './draft.ts';
import { Form } from './forms.tsx';
import { Key } from './shortcuts.tsx';
import { ask, entriesOn, set, state } from './store.ts';

/** What is shown beside the rules. A replay is a play from that start. */
export type Pane = 'source' | 'mend' | Replay;

interface PaneProps {
  readonly subject: Subject;
  readonly pane: Pane;
  /** Messages whose lines stand out in the source. */
  readonly messages: readonly string[];
  onPane(pane: Pane): void;
}

export function SourcePane({ subject, pane, messages, onPane }: PaneProps): JSX.Element {
  const { index, detail } = subject;
  const [files, setFiles] = useState<readonly SourceFile[] | string>('');
  const [chosen, choose] = useState<string>();
  // A play goes on behind the source.
  const play = useRef<Replay>();
  if (typeof pane === 'object') play.current = pane;
  const mend = entriesOn('mend', detail)[0]?.rule ?? '';
  useEffect(() => {
    ask<SourceFile[]>(`students/${index}/sources`).then(setFiles, ({ message }) =>
      setFiles(message),
    );
  }, [index, mend]);

  const all = typeof files === 'string' ? [] : files;
  const file = all.find(({ name }) => name === (chosen ?? detail.main)) ?? all[0];
  if (!file)
    return (
      <p class="card" aria-busy={files === '' && pane !== 'source'}>
        {typeof files === 'string' ? files : 'The folder has no source of this hand-in.'}
      </p>
    );
  const tab = (label: string, key: string, isShown: boolean, wanted: Pane): JSX.Element => (
    <button
      type="button"
      aria-keyshortcuts={key}
      aria-pressed={isShown}
      onClick={() => onPane(wanted)}
    >
      {label} <Key name={key} />
    </button>
  );
  const marked = linesNamedIn(messages, file.name);
  return (
    <section class="card stays" aria-label="The program">
      <div class="controls">
        {tab('Source', 's', pane === 'source', 'source')}
        {tab('Play', 't', typeof pane === 'object', play.current ?? { seed: 1, entries: [] })}
        {tab('Mend a copy', 'm', pane === 'mend', 'mend')}
        {all.length > 1 && typeof pane === 'string' && (
          <Choice
            label="File"
            value={file.name}
            choices={all.map(({ name }) => name)}
            onChange={choose}
          />
        )}
        {all.length === 1 && <p class="muted">{file.name}</p>}
      </div>
      {pane === 'source' && (
        <Editor
          label={`${file.name}, as handed in`}
          text={file.text}
          marked={file.mended ? [] : marked}
        />
      )}
      {pane === 'mend' && <Mending subject={subject} files={all} file={file} marked={marked} />}
      {play.current && (
        <PlayPane
          isShown={pane === play.current}
          start={play.current}
          source={all.map(({ text, mended }) => mended ?? text).join()}
          play={(request) => ask(`students/${index}/play`, request)}
          onRestart={onPane}
        />
      )}
    </section>
  );
}

interface MendingProps {
  readonly subject: Subject;
  readonly files: readonly SourceFile[];
  readonly file: SourceFile;
  readonly marked: readonly number[];
}

function Mending({ subject, files, file, marked }: MendingProps): JSX.Element {
  const draft = useDraft(subject, 'mend');
  const [isBusy, setBusy] = useState(false);
  const textOf = ({ name, mended, text }: SourceFile): string =>
    draft.files?.[name] ?? mended ?? text;
  useLayoutEffect(
    () => document.querySelector<HTMLElement>('.cm-content')?.focus({ preventScroll: true }),
    [],
  );

  const judge = async (): Promise<void> => {
    if (isBusy) return;
    setBusy(true);
    try {
      const texts = Object.fromEntries(files.map((each) => [each.name, textOf(each)]));
      const rule = await ask<string>(`students/${subject.index}/mend`, { files: texts });
      // A deduction may be typed with its sign or without.
      const points = -Math.abs(Number(pointsIn(draft) ?? 0)) || undefined;
      await draft.save([{ rule, points, comment: draft.comment }]);
    } catch (error) {
      draft.type({ failure: `Not saved: ${(error as Error).message}` });
      // The teacher may have moved on.
      set({
        status: {
          text: `The mended copy of ${state.students[subject.index]?.name} is not saved.`,
          hasFailed: true,
        },
      });
    }
    setBusy(false);
  };
  return (
    <div class="mending">
      <Editor
        label={`A copy of ${file.name}`}
        text={textOf(file)}
        marked={marked}
        onEdit={(text) => draft.type({ files: { ...draft.files, [file.name]: text } })}
      />
      <Form name="Mend a copy" draft={draft} points={{ label: 'Deduction' }} onSave={judge}>
        <button type="submit" class="primary">
          {isBusy ? 'Judging…' : 'Judge the copy'}
        </button>
        {draft.saved.length > 0 && (
          <button type="button" onClick={() => draft.replace([])}>
            Take back
          </button>
        )}
      </Form>
    </div>
  );
}
