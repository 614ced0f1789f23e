import { indented, messageLine } from '../common/lines.ts';

const STDERR_LINES = 8;

const LIKELY_CAUSES: Readonly<Record<string, string>> = {
  SIGSEGV: 'a bad index or pointer, a missing & in scanf, or too large an array?',
  SIGBUS: 'a bad index or pointer?',
  SIGFPE: 'a division or % by zero?',
  SIGABRT: 'a failed assert, or a write past the end of an array?',
  SIGXFSZ: 'it wrote a file that is too large, or too many files',
};

export function describeCrash(signal: string | null): string {
  const cause = signal && LIKELY_CAUSES[signal];
  return `${signal} ended it${cause ? ` (${cause})` : ''}`;
}

/** A compiled program starts with the cause, and an interpreter ends with it. */
export function describeStandardError(stderr: string): string[] {
  // A sanitizer sums up its finding, and then prints a long table.
  const text = stderr.replace(/^(SUMMARY: \w+Sanitizer.*)[\s\S]*/m, '$1').trimEnd();
  if (text === '') return [];
  const lines = text.split('\n');
  const shown =
    lines.length > STDERR_LINES
      ? [...lines.slice(0, STDERR_LINES - 2), '...', ...lines.slice(-1)]
      : lines;
  return ['The start of standard error:', ...indented(shown.map(messageLine))];
}
