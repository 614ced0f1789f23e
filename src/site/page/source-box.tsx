import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { counted } from '../../common/lines.ts';
import { Choice } from '../../pages/choice.tsx';
import { Editor, linesNamedIn } from '../../pages/editor.tsx';
import type { OwnFile } from '../check/protocol.ts';
import { download, joined, readFiles, type Stored } from './own-files.ts';

interface SourceProps {
  readonly stored: Stored;
  /** Their lines stand out. */
  readonly messages: readonly string[];
  readonly children: ComponentChildren;
}

export function SourceBox({ stored, messages, children }: SourceProps): JSX.Element {
  const { files, earlier, isKept, edit, replace } = stored;
  const [chosen, choose] = useState('');
  const [failure, setFailure] = useState('');
  const file = files.find(({ name }) => name === chosen) ?? (files[0] as OwnFile);
  useEffect(() => setFailure(''), [files]);

  const open = async (given: FileList | null | undefined): Promise<void> => {
    if (!given?.length) return;
    try {
      const opened = await readFiles([...given]);
      replace(joined(files, opened));
      choose(opened[0]?.name ?? '');
    } catch (error) {
      setFailure((error as Error).message);
    }
  };
  useEffect(() => {
    const drop = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      event.stopPropagation();
      if (event.type !== 'drop') return;
      location.hash = '#/check';
      void open(event.dataTransfer.files);
    };
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    for (const name of ['dragover', 'drop'] as const) addEventListener(name, drop, options);
    addEventListener('keydown', undoInEditor, options);
    return () => listening.abort();
  });
  return (
    <section class="card stays" aria-label="Your source" onClickCapture={() => setFailure('')}>
      <div class="controls">
        {children}
        <button type="button" onClick={() => document.getElementById('files')?.click()}>
          Open…
        </button>
        <input
          id="files"
          hidden
          type="file"
          multiple
          onChange={({ currentTarget }) =>
            open(currentTarget.files).then(() => Object.assign(currentTarget, { value: '' }))
          }
        />
        <button type="button" onClick={() => download(file)}>
          Save {file.name}
        </button>
        {files.length > 1 && (
          <Choice
            label="File"
            value={file.name}
            choices={files.map(({ name }) => name)}
            onChange={choose}
          />
        )}
        {files.length > 1 && (
          <button type="button" onClick={() => replace(files.filter((each) => each !== file))}>
            Close {file.name}
          </button>
        )}
        {earlier.length > 0 && (
          <label>
            Back to an earlier text
            <select
              value=""
              onChange={({ currentTarget }) =>
                replace(earlier[Number(currentTarget.value)] ?? files)
              }
            >
              <option value="" hidden />
              {earlier.map((each, place) => (
                <option key={place} value={place}>
                  {each
                    .map(({ name, text }) => `${name}, ${counted(text.split('\n').length, 'line')}`)
                    .join('; ')}
                </option>
              ))}
            </select>
          </label>
        )}
      </div>
      {failure && (
        <p class="failure" role="alert">
          {failure}
        </p>
      )}
      {!isKept && (
        <p class="failure">This browser does not keep your text, so save it before you leave.</p>
      )}
      <Editor
        label={file.name}
        text={file.text}
        marked={linesNamedIn(messages, file.name)}
        indents
        onEdit={(text) => edit(file.name, text)}
      />
      <p class="muted">
        Tab indents, and Esc and then Tab leaves the editor.
        {file.isCodePage &&
          ' This file is not UTF-8, so some letters may look wrong here. They are saved as they were.'}
      </p>
    </section>
  );
}

/** After a click on Check, the keyboard is no longer in the editor. */
function undoInEditor(event: KeyboardEvent): void {
  const editor = document.querySelector<HTMLElement>('.cm-content');
  const isUndo = (event.ctrlKey || event.metaKey) && event.key === 'z';
  if (
    !isUndo ||
    !editor?.offsetParent ||
    (event.target as Element).closest('.cm-editor, input, textarea')
  )
    return;
  event.preventDefault();
  editor.focus();
  editor.dispatchEvent(new KeyboardEvent(event.type, event));
}
