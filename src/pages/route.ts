// The address's `#` says what is shown. Going back restores the place and the focus.
import { useLayoutEffect, useState } from 'preact/hooks';

const places = new Map<string, { top: number; focus: string | undefined }>();

let shownHash = location.hash;

/** The address changes before the page does. */
export function isRouteShown(): boolean {
  return shownHash === location.hash;
}

export function useRoute(): string[] {
  const [hash, setHash] = useState(location.hash);
  const [view = '', ...rest] = hash.split('/').slice(1).map(decoded);
  useLayoutEffect(() => {
    history.scrollRestoration = 'manual';
    const leave = (): void => {
      if (rest.length === 0) places.set(view, { top: scrollY, focus: document.activeElement?.id });
      setHash(location.hash);
    };
    addEventListener('hashchange', leave);
    return () => removeEventListener('hashchange', leave);
  }, [view]);

  useLayoutEffect(() => {
    const { top = 0, focus = '' } = places.get(view) ?? {};
    const element =
      document.getElementById(focus) ??
      document.querySelector<HTMLElement>('main:not([hidden]) h1');
    if (hash || places.size > 0) element?.focus({ preventScroll: true });
    scrollTo(0, top);
    shownHash = hash;
  }, [hash]);
  return [view, ...rest];
}

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return '';
  }
}

export function studentLink({ key }: { key: string }, topic = ''): string {
  return `#/student/${encodeURIComponent(key)}${topic && `/${encodeURIComponent(topic)}`}`;
}
