export interface Submission {
  /** The path or the command, as it was given. */
  readonly name: string;
  /** How `hunter grade` is told about it. */
  readonly words: readonly string[];
}
