// A control names its own key in `aria-keyshortcuts`, so a key works just where its control is shown.
import type { JSX } from 'preact';

const TYPING = 'input, select, textarea, [contenteditable="true"]';

export function onKeyDown(event: KeyboardEvent): void {
  const typingIn = (event.target as HTMLElement).closest<HTMLElement>(TYPING);
  if (typingIn && event.key === 'Escape') typingIn.blur();
  if (typingIn || event.ctrlKey || event.metaKey || event.altKey) return;
  const control = document.querySelector<HTMLElement>(
    `[aria-keyshortcuts="${CSS.escape(event.key)}"]`,
  );
  if (!control) return;
  event.preventDefault();
  control.focus();
  if (control instanceof HTMLInputElement) control.select();
  else control.click();
}

export function Key({ name }: { name: string }): JSX.Element {
  return <kbd>{name}</kbd>;
}
