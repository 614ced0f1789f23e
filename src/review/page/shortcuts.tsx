// A control names its own key in `aria-keyshortcuts`, so a key works just where its control is shown.
// Keys that come while the page is busy wait their turn.

import type { JSX } from 'preact';
import { isRouteShown } from '../../pages/route.ts';
import { set, state } from './store.ts';

const TYPING = 'input, select, textarea, [contenteditable="true"]';
const FOCUSABLE = 'a[href], button:enabled, input, select';
/** These do no harm where they have no control. */
const MOVES = /^[jknpu]$/;
const PAUSE_MS = 1000;

type Stroke = Pick<KeyboardEvent, 'key' | 'shiftKey' | 'timeStamp'>;

const waiting: Stroke[] = [];
let isCatchingUp = false;
/** Words that were typed with no field to take them. Their letters must set no marks. */
let stray: { text: string; time: number } | undefined;

export function onKeyDown(event: KeyboardEvent): void {
  const isOurs = event.key.length === 1 || /^(Enter|Tab|Escape|Backspace)$/.test(event.key);
  const isCommand =
    (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
  if (!isOurs || isCommand || event.isComposing) return;
  const isTyping = focused().matches(TYPING);
  if (waiting.length > 0 || (!isTyping && (isCatchingUp || isBusy()))) {
    waiting.push(event);
    event.preventDefault();
    event.stopPropagation();
    void catchUp();
  } else if (isTyping) {
    if (event.key === 'Escape' && !focused().closest('.xterm')) focused().blur();
  } else if (command(event)) {
    event.preventDefault();
    void catchUp();
  }
}

/** The second click would meet another button in the first one's place. */
export function onClick(event: MouseEvent): void {
  stray = undefined;
  if (event.detail < 2 || !(event.target as Element).closest('button')) return;
  event.preventDefault();
  event.stopPropagation();
}

const focused = (): HTMLElement => (document.activeElement ?? document.body) as HTMLElement;

function isBusy(): boolean {
  const isLoading = !state.trouble && document.querySelector('[aria-busy="true"]') !== null;
  return state.savesUnderWay > 0 || !isRouteShown() || isLoading;
}

async function catchUp(): Promise<void> {
  if (isCatchingUp) return;
  isCatchingUp = true;
  for (;;) {
    do await new Promise((resume) => setTimeout(resume));
    while (isBusy());
    const stroke = waiting.shift();
    if (!stroke) break;
    if (focused().matches(TYPING) || !command(stroke)) actOut(stroke);
  }
  isCatchingUp = false;
}

/** Gives whether the key is dealt with. */
function command({ key, timeStamp }: Stroke): boolean {
  if (stray && timeStamp - stray.time > PAUSE_MS) stray = undefined;
  const control = document.querySelector<HTMLElement>(`[aria-keyshortcuts="${CSS.escape(key)}"]`);
  if (stray || (!control && /^[\p{L}\d]$/u.test(key) && !MOVES.test(key))) {
    const text = (stray?.text ?? '') + (key.length === 1 ? key : '');
    stray = /^(Enter|Escape)$/.test(key) ? undefined : { text, time: timeStamp };
    set({ status: { text: `No field took this: ${text}`, hasFailed: true } });
    return true;
  }
  control?.focus();
  if (control instanceof HTMLInputElement) control.select();
  else control?.click();
  return control !== null;
}

/** Does what the browser would have done with the key. */
function actOut({ key, shiftKey }: Stroke): void {
  const target = focused();
  if (key === 'Escape') target.blur();
  else if (key === 'Tab') {
    const all = [...document.querySelectorAll<HTMLElement>(FOCUSABLE)];
    const next = all[all.indexOf(target) + (shiftKey ? -1 : 1)];
    next?.focus();
    if (next instanceof HTMLInputElement) next.select();
  } else if (!target.matches(TYPING)) {
    if (key === 'Enter' || key === ' ') target.click();
  } else if (key === 'Enter' && target instanceof HTMLInputElement) target.form?.requestSubmit();
  else if (key === 'Backspace') document.execCommand('delete');
  else document.execCommand('insertText', false, key === 'Enter' ? '\n' : key);
}

export function Key({ name }: { name: string }): JSX.Element {
  return <kbd>{name}</kbd>;
}
