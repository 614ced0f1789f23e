import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { cpp } from '@codemirror/lang-cpp';
import { syntaxHighlighting } from '@codemirror/language';
import { EditorState, type Extension, StateField } from '@codemirror/state';
import {
  Decoration,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface EditorProps {
  readonly label: string;
  readonly text: string;
  /** The lines to stand out, from 1. The first is brought into view. */
  readonly marked?: readonly number[];
  /** Without it, the text can only be read. */
  onEdit?(text: string): void;
}

const MARKED = Decoration.line({ class: 'marked' });

/** A C source with colours and line numbers. Tab leaves it. */
export function Editor({ label, text, marked = [], onEdit }: EditorProps): JSX.Element {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>();
  const latest = useRef({ onEdit, marked });
  latest.current = { onEdit, marked };

  useLayoutEffect(() => {
    const editor = new EditorView({ parent: parent.current ?? undefined });
    view.current = editor;
    return () => editor.destroy();
  }, []);

  const isEditable = onEdit !== undefined;
  const setUp = `${label} ${isEditable} ${marked}`;
  const lastSetUp = useRef('');
  useLayoutEffect(() => {
    const editor = view.current;
    if (!editor || (lastSetUp.current === setUp && editor.state.doc.toString() === text)) return;
    lastSetUp.current = setUp;
    const { doc } = EditorState.create({ doc: text });
    const starts = latest.current.marked
      .filter((line) => line >= 1 && line <= doc.lines)
      .map((line) => doc.line(line).from);
    const extensions = extensionsOf(label, isEditable, starts, (edited) =>
      latest.current.onEdit?.(edited),
    );
    const anchor = starts[0] ?? 0;
    editor.setState(EditorState.create({ doc, extensions, selection: { anchor } }));
    editor.scrollDOM.scrollTop = editor.lineBlockAt(anchor).top - editor.scrollDOM.clientHeight / 3;
  }, [label, text, isEditable, setUp]);
  return <div class="editor" ref={parent} />;
}

function extensionsOf(
  label: string,
  isEditable: boolean,
  markedStarts: readonly number[],
  onEdit: (text: string) => void,
): Extension {
  const marks = StateField.define({
    create: () =>
      Decoration.set(
        markedStarts.map((start) => MARKED.range(start)),
        true,
      ),
    update: (lines, { changes }) => lines.map(changes),
    provide: (field) => EditorView.decorations.from(field),
  });
  return [
    [lineNumbers(), highlightSpecialChars(), cpp(), syntaxHighlighting(classHighlighter)],
    [history(), keymap.of(isEditable ? [...defaultKeymap, ...historyKeymap] : [])],
    [EditorView.editable.of(isEditable), EditorState.readOnly.of(!isEditable)],
    EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
    marks,
    EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged) onEdit(state.doc.toString());
    }),
  ];
}

/** The lines of one file that a compiler's messages, or a restriction's, point at. */
export function linesNamedIn(messages: readonly string[], file: string): number[] {
  const base = file.replace(/.*\//, '');
  return messages.flatMap((message) => {
    const [, name, line] = /([^\s/][^/:]*):(\d+)[: ]/.exec(message) ?? [];
    return name === base ? Number(line) : [];
  });
}
