// The address's `#` says what is shown. Going back restores the place and the focus.
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';

const places = new Map<string, { top: number; focus: string | undefined }>();

export function useRoute(): string[] {
  const [hash, setHash] = useState(location.hash);
  const [view = '', ...rest] = hash.split('/').slice(1).map(decodeURIComponent);
  useEffect(() => {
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
  }, [hash]);
  return [view, ...rest];
}

export function studentLink(index: number, topic = ''): string {
  return `#/student/${index}${topic && `/${encodeURIComponent(topic)}`}`;
}
