import type { Token } from '../tokens.ts';

/** A place where a source does what it must not. */
export interface Breach {
  readonly token: Token;
  readonly what: string;
}
