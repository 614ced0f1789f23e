// The page's copy of the class, and every request that changes it.

import { useEffect, useState } from 'preact/hooks';
import type { Based, Change } from '../../classroom/markbook.ts';
import { counted } from '../../common/lines.ts';
import { isAlike } from '../../games/kit/course.ts';
import { entryOf, topicOf } from '../../marking/decision.ts';
import { markOf } from '../../pages/words.tsx';
import type { ClassHead, Summary } from '../../reports/class/view.ts';
import type { Detail, KeptDraft, Update } from '../protocol.ts';

export interface State extends Pick<Update, 'revision' | 'comments' | 'trouble' | 'vanished'> {
  readonly head?: ClassHead;
  readonly students: readonly Summary[];
  /** By student's key. Each has the summary that it belongs to, which shows when it is stale. */
  readonly details: ReadonlyMap<string, Detail & { readonly summary?: Summary }>;
  readonly drafts: ReadonlyMap<string, KeptDraft>;
  /** For each action, what takes it back, and gives the words for the status line. */
  readonly done: readonly (() => Promise<string>)[];
  readonly savesUnderWay: number;
  /** On the last action. */
  readonly status?: { readonly text: string; readonly hasFailed?: boolean };
}

const UNANSWERED = 'hunter review does not answer. Is it still running?';

export let state: State = {
  ...{ revision: 0, comments: [], vanished: [], students: [], done: [], savesUnderWay: 0 },
  ...{ details: new Map(), drafts: new Map() },
};
const listeners = new Set<(state: State) => void>();
let lastSave: Promise<unknown> = Promise.resolve();

export function set(change: Partial<State>): void {
  state = { ...state, ...change };
  for (const listener of listeners) listener(state);
}

export function useStore(): State {
  const [, listener] = useState(state);
  useEffect(() => {
    listeners.add(listener);
    listener(state);
    return () => listeners.delete(listener);
  }, []);
  return state;
}

/** With a body, it is a POST. */
export async function ask<Answer>(
  path: string,
  body?: unknown,
  keepalive = false,
): Promise<Answer> {
  const post = {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
    keepalive,
  };
  const response = await fetch(path, body === undefined ? {} : post).catch(() => {
    throw new Error(UNANSWERED);
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

function takeIn({ students: changed, ...update }: Update): void {
  if (update.revision < state.revision) return;
  if (update.revision === state.revision && update.trouble === state.trouble) return;
  const students = [...state.students];
  if (update.revision > state.revision)
    for (const [index, summary] of changed) students[index] = summary;
  set({ trouble: undefined, ...update, students });
}

export async function refresh(): Promise<void> {
  await ask<Update>(`class?since=${state.revision}`).then(takeIn, ({ message }) =>
    set({ trouble: message }),
  );
}

export async function load(key: string): Promise<void> {
  const index = state.students.findIndex((each) => each.key === key);
  try {
    const { update, detail } = await ask<{ update: Update; detail: Detail }>(
      `students/${index}?since=${state.revision}`,
    );
    if (update.revision < state.revision) return load(key);
    takeIn(update);
    set({
      details: new Map(state.details).set(key, { ...detail, summary: state.students[index] }),
    });
  } catch (error) {
    set({ trouble: (error as Error).message });
  }
}

/** Actions go one after the other. Each gives its own words for the status line, and this gives why it failed. */
export function act(action: () => Promise<string>): Promise<string | undefined> {
  set({ status: { text: 'Saving…' }, savesUnderWay: state.savesUnderWay + 1 });
  const end = (text: string, hasFailed = false): string | undefined => {
    set({ status: { text, hasFailed }, savesUnderWay: state.savesUnderWay - 1 });
    return hasFailed ? text : undefined;
  };
  const outcome = lastSave
    .then(action)
    .then(end, ({ message }) => end(`Not saved: ${message}`, true));
  lastSave = outcome;
  return outcome;
}

/** Sends a request that the server answers with the changes that it made. */
export function change(path: string, body: unknown): Promise<string | undefined> {
  return act(() => changeNow(path, body, false));
}

async function changeNow(path: string, body: unknown, isUndo: boolean): Promise<string> {
  const { update, changes } = await ask<{ update: Update; changes: Change[] }>(
    `${path}?since=${state.revision}`,
    body,
  ).catch(async (error) => {
    await refresh();
    throw error;
  });
  takeIn(update);
  const reversed = changes
    .filter(({ was, now }) => !isAlike(was, now))
    .map((each) => ({ ...each, was: each.now, now: each.was }));
  if (!isUndo && reversed.length > 0)
    set({ done: [...state.done, () => changeNow('decide', reversed, true)] });
  const keys = new Set(changes.map(({ key }) => key));
  const [student] = keys.size === 1 ? state.students.filter(({ key }) => keys.has(key)) : [];
  if (student) await load(student.key);
  const verb = isUndo ? 'Undone' : 'Saved';
  return student
    ? `${verb}. ${student.name} has ${markOf(student)}.`
    : `${verb}${keys.size > 1 ? ` for ${counted(keys.size, 'student')}` : ''}.`;
}

export function decide(changes: readonly Change[]): Promise<string | undefined> {
  return change('decide', changes);
}

export async function undo(): Promise<void> {
  await act(async () => {
    const last = state.done.at(-1);
    if (!last) return 'Nothing is left to undo.';
    const others = state.done.slice(0, -1);
    try {
      const text = await last();
      set({ done: others });
      return text;
    } catch (error) {
      // What was changed elsewhere can never be undone from here.
      if ((error as Error).message !== UNANSWERED) set({ done: others });
      throw error;
    }
  });
}

export function entriesOn(topic: string, detail: Detail | undefined): Based[] {
  return (detail?.decisions ?? [])
    .filter((decision) => topicOf(decision) === topic)
    .map((decision) => ({ ...entryOf(decision), basis: decision.basis }));
}
