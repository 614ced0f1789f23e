import type { ErrorCode, YAMLError } from 'yaml';

const USE_QUOTES = 'text that starts with a sign, or holds ": ", needs quotes';
const LINE_UP = 'the keys of a section must line up';
const ADD_SPACE = 'a key needs a colon and then a space';

/** Some codes stand for two slips, so their advice names both. */
const ADVICE: Partial<Record<ErrorCode, string>> = {
  BAD_DQ_ESCAPE: 'between double quotes, a backslash is written twice',
  BAD_INDENT: `${LINE_UP}; ${USE_QUOTES}`,
  BLOCK_AS_IMPLICIT_KEY: `${USE_QUOTES}; ${LINE_UP}`,
  DUPLICATE_KEY: 'keep one of the two',
  MISSING_CHAR: `${ADD_SPACE}; a quote on this line or above must be closed`,
  MULTILINE_IMPLICIT_KEY: ADD_SPACE,
  TAB_AS_INDENT: 'indent with spaces',
};

/** The parser's complaint, and what a teacher can do about it. */
export function describeSlip({ code, message }: YAMLError): string {
  // The parser's own message for this one speaks to programmers.
  if (code === 'MULTIPLE_DOCS') return 'a file holds one course, but "---" starts another';
  return `${message} (${ADVICE[code] ?? USE_QUOTES})`;
}
