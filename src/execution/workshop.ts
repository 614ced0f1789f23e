import type { Program } from './program.ts';
import type { CompileError, Source } from './source.ts';

/** Turns sources into programs: with the system's compiler, or with the embedded one. */
export interface Workshop {
  /** Throws `NotMarkedHere` for a source that another compiler might build. */
  build(source: Source): Promise<Built | CompileError>;
}

export interface Built {
  /** One or, if the shim's handling of its input could do harm, two. The better one counts. */
  readonly programs: readonly Program[];
  /** Lends the programs to a judge, and then says whether the one that it chose reads an unset variable. */
  watched<Choice extends { readonly index: number }>(
    judge: (programs: readonly Program[]) => Promise<Choice>,
  ): Promise<Choice & { readonly usesUninitialised?: boolean }>;
  /** The programs last until then. */
  release(): void;
  readonly compiler: string;
  readonly units: readonly string[];
  readonly standIns: readonly string[];
  readonly renamed: readonly string[];
  readonly warnings: readonly string[];
}
