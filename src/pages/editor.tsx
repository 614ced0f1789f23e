import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
} from '@codemirror/commands';
import { cpp } from '@codemirror/lang-cpp';
import { syntaxHighlighting } from '@codemirror/language';
import { Annotation, EditorState, StateEffect, StateField } from '@codemirror/state';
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
  /** Whether Tab indents. Esc and then Tab leaves the editor. */
  readonly indents?: boolean;
  /** Without it, the text can only be read. */
  onEdit?(text: string): void;
}

const MARKED = Decoration.line({ class: 'marked' });
const setMarks = StateEffect.define<number[]>();
const FROM_OUTSIDE = Annotation.define<boolean>();

const MARKS = StateField.define({
  create: () => Decoration.none,
  update(lines, { changes, effects }) {
    const starts = effects.find((effect) => effect.is(setMarks))?.value as number[] | undefined;
    return starts
      ? Decoration.set(
          starts.map((start) => MARKED.range(start)),
          true,
        )
      : lines.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** A C source with colours and line numbers. Nothing but another `label` moves its cursor or clears its Undo. */
export function Editor({ label, text, marked = [], indents, onEdit }: EditorProps): JSX.Element {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>();
  const latest = useRef(onEdit);
  latest.current = onEdit;

  const isEditable = onEdit !== undefined;
  useLayoutEffect(() => {
    const extensions = [
      [lineNumbers(), highlightSpecialChars(), cpp(), syntaxHighlighting(classHighlighter), MARKS],
      [
        history(),
        keymap.of(
          isEditable
            ? [...defaultKeymap, ...historyKeymap, ...(indents ? [indentWithTab] : [])]
            : [],
        ),
      ],
      [EditorView.editable.of(isEditable), EditorState.readOnly.of(!isEditable)],
      EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        if (docChanged && !transactions.some((each) => each.annotation(FROM_OUTSIDE)))
          latest.current?.(state.doc.toString());
      }),
    ];
    const editor = new EditorView({ parent: parent.current ?? undefined, doc: text, extensions });
    view.current = editor;
    return () => editor.destroy();
  }, [label, isEditable]);

  useLayoutEffect(() => {
    const { state, dispatch } = view.current as EditorView;
    if (!state.doc.eq(state.toText(text)))
      dispatch({
        changes: { from: 0, to: state.doc.length, insert: text },
        annotations: [FROM_OUTSIDE.of(true), isolateHistory.of('full')],
      });
  }, [text]);

  useLayoutEffect(() => {
    const editor = view.current as EditorView;
    const { doc, selection } = editor.state;
    const starts = marked
      .filter((line) => line >= 1 && line <= doc.lines)
      .map((line) => doc.line(line).from);
    const [anchor] = editor.hasFocus ? [] : starts;
    const isUntouched = selection.main.head === 0;
    editor.dispatch({
      effects: setMarks.of(starts),
      selection: anchor !== undefined && isUntouched ? { anchor } : undefined,
    });
    if (anchor !== undefined)
      editor.scrollDOM.scrollTop =
        editor.lineBlockAt(anchor).top - editor.scrollDOM.clientHeight / 3;
  }, [label, `${marked}`]);
  return <div class="editor" ref={parent} />;
}

/** The lines of one file that a compiler's messages, or a restriction's, point at. */
export function linesNamedIn(messages: readonly string[], file: string): number[] {
  const base = file.replace(/.*\//, '');
  return messages.flatMap((message) => {
    const [, name, line] = /([^\s/][^/:]*):(\d+)[: ]/.exec(message) ?? [];
    return name === base ? Number(line) : [];
  });
}
