import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Choice } from '../../pages/choice.tsx';
import { Editor, linesNamedIn } from '../../pages/editor.tsx';
import type { OwnFile } from '../check/protocol.ts';
import { download, readFiles, type Stored } from './own-files.ts';

interface SourceProps {
  readonly stored: Stored;
  /** Their lines stand out. */
  readonly messages: readonly string[];
  readonly children: ComponentChildren;
}

export function SourceBox({
  stored: { files, isKept, set },
  messages,
  children,
}: SourceProps): JSX.Element {
  const [chosen, choose] = useState('');
  const [replaced, setReplaced] = useState<readonly OwnFile[]>();
  const [failure, setFailure] = useState('');
  const file = files.find(({ name }) => name === chosen) ?? (files[0] as OwnFile);

  const open = async (given: FileList | null | undefined): Promise<void> => {
    if (!given?.length) return;
    try {
      set(await readFiles([...given]));
      setReplaced(files.some(({ text }) => text) ? files : undefined);
      setFailure('');
    } catch (error) {
      setFailure((error as Error).message);
    }
  };
  const drop = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === 'drop') void open(event.dataTransfer.files);
  };
  return (
    <section
      class="card stays"
      aria-label="Your source"
      onDragOverCapture={drop}
      onDropCapture={drop}
    >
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
        {replaced && (
          <button
            type="button"
            onClick={() => {
              set(replaced);
              setReplaced(files);
            }}
          >
            Back to the other text
          </button>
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
        onEdit={(text) => set(files.map((each) => (each === file ? { ...file, text } : each)))}
      />
    </section>
  );
}
