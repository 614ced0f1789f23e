const ERROR_LINES = 12;
const MOST_WARNINGS = 5;

/** GCC's note on a flag that only later versions know, and the flag behind a warning. */
const OUR_FLAGS =
  /^fix-it:.*\n|^(At top level:\n)?(cc1\w*: note: unrecognized .*\n?)+| \[-(W(?!error|pedantic)|f)[^\]\n]*\]$/gm;
const ERROR = /error:|undefined |multiple definition|duplicate symbol/i;

/** Starts at the first error in the student's own files, whose paths are relative. */
export function firstErrors(log: string): string[] {
  const lines = (log.replace(OUR_FLAGS, '').trimEnd() || 'The compiler failed without a message.')
    // The linker names its own path, and temporary files whose names differ from run to run.
    .replace(/^\/\S*\/(\S*ld[\w.]*: )|\/\S*\.o: /gm, '$1')
    .split('\n');
  const own = lines.findIndex((line) => ERROR.test(line) && !line.startsWith('/'));
  const first = own < 0 ? lines.findIndex((line) => ERROR.test(line)) : own;
  // The linker's own "error:" comes last, after the lines that explain it.
  const start =
    first < 0 || /^collect2/.test(lines[first] ?? '')
      ? Math.max(lines.length - ERROR_LINES, 0)
      : first;
  return lines.slice(start, start + ERROR_LINES);
}

/** The first few about the student's own lines, but not about a header that is merely missing. */
export function firstWarnings(log: string): string[] {
  const warnings = log.match(/^[^/\s<].*:\d+:\d+: warning: .*/gm) ?? [];
  return warnings
    .filter(
      (line) => !/implicit-|builtin-declaration|invalid-source-encoding|deprecated/.test(line),
    )
    .slice(0, MOST_WARNINGS)
    .map((line) => line.replace(OUR_FLAGS, ''));
}
