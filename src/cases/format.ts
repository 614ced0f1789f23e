// The files of a case, format version 1. Reading, writing and recording all go by this page.
import { join, split } from 'shlex';
import { asLines } from '../common/text.ts';

export const COURSE_FILE = 'course.yaml';

export interface CaseFile<Value> {
  readonly ending: string;
  text(value: Value): string;
  value(text: string): Value;
}

export const SCRIPT: CaseFile<readonly string[]> = {
  ending: '.in',
  text: (lines) => lines.map((line) => asLines(line)).join(''),
  value: (text) => (text === '' ? [] : text.replace(/\n$/, '').split('\n')),
};

export const ARGS: CaseFile<readonly string[]> = {
  ending: '.args',
  text: (args) => (args.length > 0 ? asLines(join([...args])) : ''),
  value: (text) => split(text),
};

export const TRANSCRIPT: CaseFile<string> = {
  ending: '.out',
  text: (text) => text,
  value: (text) => text,
};

export const RULE: CaseFile<string> = {
  ending: '.rule',
  text: (rule) => asLines(rule),
  value: (text) => text.replace(/\s+/g, ' ').trim(),
};

/** Dot-files include the `._NAME.in` that macOS adds to an archive. */
export function isScript(file: string): boolean {
  return file.endsWith(SCRIPT.ending) && !file.startsWith('.');
}
