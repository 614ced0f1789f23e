export interface Submission {
  /** The path or the command as it was given, or a student's name. */
  readonly name: string;
  /** The student's number in a download. */
  readonly id?: string;
  /** For the teacher, such as that it was late. */
  readonly notes?: readonly string[];
  /** Whether the teacher named it as a PATH, and so may have meant --class. */
  readonly isPath?: boolean;
  /** Whether a platform vouches that all of it is one student's. */
  readonly isOneStudent?: boolean;
  /** When it was handed in, if the download tells. It sorts as time does. */
  readonly attempt?: string;
  /** How `hunter grade` is told about it. */
  readonly words: readonly string[];
  /** Throws an `UnusableHandIn` if there is nothing to build. */
  open(): Promise<HandIn>;
}

/** All that a grader needs of a submission. */
export type Openable = Pick<Submission, 'open' | 'isOneStudent' | 'isPath'>;

/** What a student handed in. */
export interface HandIn {
  readonly files: readonly HandedFile[];
  /** The files next to a lone source, which it may include. */
  beside?(): readonly HandedFile[];
  /** What was passed over, by name. */
  readonly skipped: readonly string[];
  /** What could not be opened, though there is a source besides. */
  readonly troubles?: readonly string[];
  readonly home?: string;
}

export interface HandedFile {
  /** Its path within the submission, with `/` between the parts. */
  readonly name: string;
  readonly size: number;
  read(): Uint8Array;
}

/** The submission's own trouble, which is its verdict and never stops the class. */
export class UnusableHandIn extends Error {}

/** It holds so many names or programs that it is hardly one student's. */
export class NotOneStudent extends UnusableHandIn {}
