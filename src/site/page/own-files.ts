// The student's files, which stay in this browser.
import { useState } from 'preact/hooks';
import { editableText, editedBytes, isCodePage } from '../../submissions/editable.ts';
import type { OwnFile } from '../check/protocol.ts';

const MOST_MIB = 1;
const SOURCE_OR_HEADER = /\.(c|cpp|cc|cxx|h|hpp)(\.txt)?$/i;

export interface Stored {
  readonly files: readonly OwnFile[];
  /** Whether they will outlast a reload. A private window may refuse that. */
  readonly isKept: boolean;
  set(files: readonly OwnFile[]): void;
}

export function useOwnFiles(game: string): Stored {
  const key = `hunter ${game} ${location.pathname.replace(/index\.html$/, '')}`;
  const [state, setState] = useState<Omit<Stored, 'set'>>(() => {
    const blank = [{ name: `${game}.c`, text: '' }];
    try {
      return { files: JSON.parse(localStorage.getItem(key) ?? 'null') ?? blank, isKept: true };
    } catch {
      return { files: blank, isKept: false };
    }
  });
  const set = (files: readonly OwnFile[]): void => {
    try {
      localStorage.setItem(key, JSON.stringify(files));
      setState({ files, isKept: true });
    } catch {
      setState({ files, isKept: false });
    }
  };
  return { ...state, set };
}

export function readFiles(given: readonly File[]): Promise<OwnFile[]> {
  return Promise.all(
    given.map(async (file) => {
      const { name, size } = file;
      if (!SOURCE_OR_HEADER.test(name))
        throw new Error(`${name} is no C source. Give your .c, .cpp and .h files, unzipped.`);
      if (size > MOST_MIB * 2 ** 20)
        throw new Error(`${name} is over the limit of ${MOST_MIB} MiB.`);
      const bytes = new Uint8Array(await file.arrayBuffer());
      return { name, text: editableText(bytes), isCodePage: isCodePage(bytes) };
    }),
  );
}

export function download({ name, text, isCodePage = false }: OwnFile): void {
  const link = Object.assign(document.createElement('a'), { download: name });
  link.href = URL.createObjectURL(new Blob([editedBytes(text, isCodePage) as BlobPart]));
  link.click();
}
