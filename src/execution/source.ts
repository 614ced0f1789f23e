import type { ByteString } from '../common/text.ts';

/** One version of a submission: the files of one program, ready to be written out and compiled. */
export interface Source {
  /** The file that holds its `main`. */
  readonly name: string;
  /** By relative path. */
  readonly files: ReadonlyMap<string, ByteString>;
  /** Which files to compile together, the likeliest choice first. */
  readonly unitChoices: readonly (readonly string[])[];
  /** The folder that it came from, where an unconfined compiler may look for more. */
  readonly home: string | undefined;
}

export interface CompileError {
  readonly files: readonly string[];
  readonly messages: readonly string[];
}
