import type { ByteString } from '../common/text.ts';
import { codeOf } from '../execution/c-text.ts';

/** What students hand in by mistake: its files' names, and a line that C never has. */
const LANGUAGES: readonly [language: string, name: RegExp, line: RegExp][] = [
  [
    'Python',
    /\.(py|ipynb)$/i,
    /^[ \t]*(def \w+\(.*\)( *->.*)?|while True|elif .*|for \w+ in .*):[ \t]*$|^import \w+[ \t]*$|^print\(.*\)[ \t]*$/m,
  ],
  ['Java', /\.java$/i, /\bSystem\.out\.print/],
  ['C#', /\.cs$/i, /\bConsole\.Write/],
  ['JavaScript', /\.m?js$/i, /\bconsole\.log\(/],
];

export function otherLanguageNamed(name: string): string | undefined {
  return LANGUAGES.find(([, ending]) => ending.test(name))?.[0];
}

/** For a file that is named as C. One with any `#include` is taken to be meant so. */
export function otherLanguageIn(text: ByteString): string | undefined {
  if (/^\s*#\s*include\b|\bprintf\s*\(.*;/m.test(text.replaceAll('.printf', ''))) return undefined;
  const code = codeOf(text);
  return LANGUAGES.find(([, , line]) => line.test(code))?.[0];
}
