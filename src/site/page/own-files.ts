// The student's files, which stay in this browser.

import { useEffect, useState } from 'preact/hooks';
import { codeOf, definitionOf } from '../../execution/c-text.ts';
import { isAlike } from '../../games/kit/course.ts';
import { editableText, editedBytes, isCodePage } from '../../submissions/editable.ts';
import type { OwnFile } from '../check/protocol.ts';

const MOST_MIB = 1;
const SOURCE_OR_HEADER = /\.(c|cpp|cc|cxx|h|hpp)(\.txt)?$/i;

const MOST_EARLIER = 10;

type Files = readonly OwnFile[];

interface Kept {
  readonly files: Files;
  /** What opening or closing a file has replaced, the latest first. */
  readonly earlier: readonly Files[];
}

export interface Stored extends Kept {
  /** Whether they will outlast a reload. A private window may refuse that. */
  readonly isKept: boolean;
  edit(name: string, text: string): void;
  /** What was there stays among the `earlier`. */
  replace(files: Files): void;
}

/** They go by the assignment and not by the site's path, which may change with each upload. */
export function useOwnFiles(assignment: string): Stored {
  const key = `hunter ${assignment}`;
  const read = (): Kept | undefined => {
    try {
      const kept = localStorage.getItem(key);
      return kept ? JSON.parse(kept) : keptByPath(key);
    } catch {
      return undefined;
    }
  };
  const blank = {
    files: [{ name: `${/^\w+$/.test(assignment) ? assignment : 'program'}.c`, text: '' }],
    earlier: [],
  };
  const [state, setState] = useState<Kept & { isKept?: boolean }>(() => read() ?? blank);
  const { isKept = true } = state;
  useEffect(() => {
    const follow = (): void =>
      setState((own) =>
        own.isKept === false || isAlike(own.files, read()?.files) ? own : (read() ?? own),
      );
    for (const event of ['storage', 'focus']) addEventListener(event, follow);
    return () => {
      for (const event of ['storage', 'focus']) removeEventListener(event, follow);
    };
  }, []);

  const keep = (kept: Kept): void => {
    try {
      localStorage.setItem(key, JSON.stringify(kept));
      setState(kept);
    } catch {
      setState({ ...kept, isKept: false });
    }
  };
  const latest = (): Kept => (isKept && read()) || state;
  return {
    ...{ ...state, isKept },
    edit(name, text) {
      const { files, earlier } = latest();
      keep({
        earlier,
        files: files.map((each) => (each.name === name ? { ...each, text } : each)),
      });
    },
    replace(files) {
      const old = latest();
      const isLost = old.files.some(
        (file) => file.text.trim() && !files.some((each) => isAlike(each, file)),
      );
      const others = old.earlier.filter((each) => !isAlike(each, files));
      keep({ files, earlier: [...(isLost ? [old.files] : []), ...others].slice(0, MOST_EARLIER) });
    },
  };
}

/** An earlier hunter kept one text for each path. */
function keptByPath(key: string): Kept | undefined {
  const here = `${key} ${location.pathname.replace(/index\.html$/, '')}`;
  const names = Object.keys(localStorage).filter((name) => name.startsWith(`${key} /`));
  const [files, ...earlier] = names
    .sort(
      (one, other) =>
        Number(other === here) - Number(one === here) ||
        other.localeCompare(one, 'en', { numeric: true }),
    )
    .map((name): Files => JSON.parse(localStorage.getItem(name) ?? ''));
  return files && { files, earlier };
}

/** An opened file joins the others. It takes the place of one with its name, or of another with a `main`. */
export function joined(files: Files, opened: Files): Files {
  const hasMain = ({ text }: OwnFile): boolean => definitionOf('(?:_t)?main').test(codeOf(text));
  const stays = (file: OwnFile): boolean =>
    file.text.trim() !== '' &&
    !opened.some((each) => each.name === file.name || (hasMain(each) && hasMain(file)));
  return [...files.filter(stays), ...opened];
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
