import { useReducer } from 'preact/hooks';

const values = new Map<string, unknown>();

/** State that outlives its view, such as a search or a comment that is not saved yet. */
export function useRemembered<Value>(key: string, initial: Value): [Value, (value: Value) => void] {
  const [, redraw] = useReducer((count: number, _change: undefined) => count + 1, 0);
  const set = (value: Value): void => {
    values.set(key, value);
    redraw(undefined);
  };
  return [values.has(key) ? (values.get(key) as Value) : initial, set];
}
