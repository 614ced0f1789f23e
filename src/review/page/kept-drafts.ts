// Every keystroke in a form goes to the server, so that it outlives a reload and a restart.

import type { KeptDraft, Typed } from '../protocol.ts';
import { ask, set, state } from './store.ts';

const unsent = new Map<string, KeptDraft>();
let isSending = false;

const nameOf = ({ key, topic }: Pick<KeptDraft, 'key' | 'topic'>): string =>
  JSON.stringify([key, topic]);

export function typedOn(key: string, topic: string): Typed | undefined {
  return state.drafts.get(nameOf({ key, topic }))?.typed;
}

export function keepTyped(key: string, topic: string, typed: Typed | undefined): void {
  if (!typed && !typedOn(key, topic)) return;
  const draft = { key, topic, typed, time: performance.timeOrigin + performance.now() };
  const drafts = new Map(state.drafts).set(nameOf(draft), draft);
  if (!typed) drafts.delete(nameOf(draft));
  set({ drafts });
  unsent.set(nameOf(draft), draft);
  void sendDrafts();
}

/** What cannot be sent now goes with the next call. */
export async function sendDrafts(): Promise<void> {
  if (isSending || unsent.size === 0) return;
  const batch = [...unsent.values()];
  isSending = true;
  const isSent = await ask<boolean>('drafts', batch).catch(() => false);
  isSending = false;
  if (!isSent) return;
  for (const draft of batch) if (unsent.get(nameOf(draft)) === draft) unsent.delete(nameOf(draft));
  await sendDrafts();
}

export function sendDraftsOnLeaving(): void {
  if (unsent.size > 0) ask('drafts', [...unsent.values()], true).catch(() => {});
}

/** With those of other tabs. */
export async function loadDrafts(): Promise<void> {
  const before = state.drafts;
  const kept = await ask<KeptDraft[]>('drafts').catch(() => []);
  if (state.drafts === before && unsent.size === 0)
    set({ drafts: new Map([...kept.map((each) => [nameOf(each), each] as const), ...before]) });
}
