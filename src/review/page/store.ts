// The page's copy of the class, and every request that changes it.

import { useEffect, useState } from 'preact/hooks';
import type { Based, Change } from '../../classroom/markbook.ts';
import { entryOf, topicOf } from '../../marking/decision.ts';
import { markOf } from '../../pages/words.tsx';
import type { ClassHead, Summary } from '../../reports/class/view.ts';
import type { Detail, Update } from '../protocol.ts';

export interface State extends Pick<Update, 'revision' | 'comments' | 'trouble'> {
  readonly head?: ClassHead;
  readonly students: readonly Summary[];
  /** Each with the summary that it belongs to, which shows when it is stale. */
  readonly details: ReadonlyMap<number, Detail & { readonly summary?: Summary }>;
  readonly done: readonly { readonly index: number; readonly changes: readonly Change[] }[];
  /** On the last save. */
  readonly status?: { readonly text: string; readonly hasFailed?: boolean };
}

let state: State = { revision: 0, comments: [], students: [], details: new Map(), done: [] };
const listeners = new Set<(state: State) => void>();

function set(change: Partial<State>): void {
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
export async function ask<Answer>(path: string, body?: unknown): Promise<Answer> {
  const post = {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  };
  const response = await fetch(path, body === undefined ? {} : post).catch(() => {
    throw new Error('hunter review does not answer. Is it still running?');
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

function takeIn({ students: changed, ...update }: Update): void {
  if (update.revision < state.revision) return;
  if (update.revision === state.revision && update.trouble === state.trouble) return;
  const students = [...state.students];
  for (const [index, summary] of changed) students[index] = summary;
  set({ trouble: undefined, ...update, students });
}

export async function refresh(): Promise<void> {
  await ask<Update>(`class?since=${state.revision}`).then(takeIn, ({ message }) =>
    set({ trouble: message }),
  );
}

async function exchange(index: number, action: string, body?: unknown): Promise<void> {
  const path = `students/${index}${action}?since=${state.revision}`;
  const { update, detail } = await ask<{ update: Update; detail: Detail }>(path, body);
  if (update.revision < state.revision) return exchange(index, '');
  takeIn(update);
  set({
    details: new Map(state.details).set(index, { ...detail, summary: state.students[index] }),
  });
}

export function load(index: number): Promise<void> {
  return exchange(index, '').catch(({ message }) => set({ trouble: message }));
}

/** Gives why it failed, if it did. */
async function save(
  index: number,
  action: string,
  body: unknown,
  verb = 'Saved',
): Promise<string | undefined> {
  set({ status: { text: 'Saving…' } });
  try {
    await exchange(index, action, body);
    const student = state.students[index] as Summary;
    set({ status: { text: `${verb}. ${student.name} has ${markOf(student)}.` } });
    return undefined;
  } catch (error) {
    const text = `Not saved: ${(error as Error).message}`;
    set({ status: { text, hasFailed: true } });
    await load(index);
    return text;
  }
}

export async function decide(
  index: number,
  changes: readonly Change[],
): Promise<string | undefined> {
  const failure = await save(index, '/decide', changes);
  const made = changes.map((each) => ({
    ...each,
    now: entriesOn(each.topic, state.details.get(index)),
  }));
  if (!failure) set({ done: [...state.done, { index, changes: made }] });
  return failure;
}

export async function undo(): Promise<void> {
  const last = state.done.at(-1);
  if (!last) return;
  const reversed = last.changes.map((each) => ({ ...each, was: each.now, now: each.was }));
  await save(last.index, '/decide', reversed, 'Undone');
  set({ done: state.done.filter((each) => each !== last) });
}

export function entriesOn(topic: string, detail: Detail | undefined): Based[] {
  return (detail?.decisions ?? [])
    .filter((decision) => topicOf(decision) === topic)
    .map((decision) => ({ ...entryOf(decision), basis: decision.basis }));
}
