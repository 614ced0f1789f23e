// Tells what the embedded compiler cannot do from what is wrong with a source.

import type { Failure } from '../build.ts';
import { codeOf, definitionOf, withoutComments } from '../c-text.ts';
import { firstErrors } from '../compiler-messages.ts';
import { EARLY } from '../repairs.ts';
import type { Source } from '../source.ts';

const SYSTEM_HEADER =
  /sys\/\w+|linux\/\w+|bits\/\w+|ext\/[\w/]+|arpa\/\w+|netdb|pthread|setjmp|signal|spawn|termio|pwd|grp|poll|fcntl|execinfo|error|wait|syslog/;
const SYSTEM_CALL =
  /fork|exec\w+|wait(pid)?|pipe|dup2?|popen|pclose|kill|alarm|pause|sig\w+|get(pp|e?u)id|getlogin|getpass|ttyname|mkstemp|socket|pthread_\w+|__cxa_\w+/;

/** Each is a pattern for the first error, and what it shows that the source needs. */
const LIMITS: readonly [RegExp, string][] = [
  [/with exceptions disabled/, "C++'s exceptions"],
  [/signature mismatch|Broken function found/, 'a call that does not fit its function'],
  [/symbol type mismatch/, "a name that is also the library's"],
  [/maximum memory too small/, 'more memory than a run may have'],
  [new RegExp(`undefined symbol: (${SYSTEM_CALL.source})$`), 'a function of the operating system'],
  [
    new RegExp(`<?(${SYSTEM_HEADER.source})\\.h'? file not found|^/usr/`),
    'a header of the operating system',
  ],
  [/(undeclared identifier|unknown type name) '__/, "a name of GCC's own library"],
  [/never be supported|never supported|flexible array member/, 'an extension of GCC'],
];

/** GCC only warns of these in C++, under `-fpermissive`. */
const PERMITTED =
  /cannot initialize|cannot jump|assigning to .* from|incompatible (pointer|integer)|comparison between pointer|extra qualification|discards qualifiers|should (not )?return a value|no matching function for call to '\w*(scanf|printf|time)|requires a type specifier|variable-sized object|parameter of 'main'|character too large|non-constant-expression/;

export function limitBehind({ log }: Failure, { files }: Source): string | undefined {
  const messages = firstErrors(log);
  const first = messages.find((line) => /error/.test(line)) ?? '';
  const text = [...files.values()].map(withoutComments).join('\n');
  const code = codeOf(text);
  const usesSystem = new RegExp(`include\\s*<(${SYSTEM_HEADER.source}|bits/stdc..)\\.h>`).test(
    text,
  );
  const isCpp = /include\s*<(\w+|bits\/.*)>|\bnamespace\b/.test(text);
  // A missing brace gives the same message.
  const isNested =
    /function definition is not allowed here/.test(first) &&
    !isCpp &&
    code.split('{').length === code.split('}').length;
  const isTheSources = /^[^/].*:\d+:\d+: |(undefined|duplicate) symbol/.test(first);
  const need =
    LIMITS.find(([pattern]) => pattern.test(first))?.[1] ??
    (messages.some((line) => line.includes(EARLY)) && /conflicting types/.test(first)
      ? 'a call that does not fit its function'
      : undefined) ??
    (/symbol: main$/.test(first) && definitionOf('main').test(code)
      ? 'an unusual main'
      : undefined) ??
    (isNested ? 'a function inside another, which is an extension of GCC' : undefined) ??
    (isCpp && PERMITTED.test(first) ? "GCC's leniency in C++" : undefined) ??
    (usesSystem && /undeclared|incomplete type|unknown type|no member|no template/.test(first)
      ? 'a header of the operating system'
      : undefined) ??
    (isTheSources ? undefined : 'more than the embedded compiler can do');
  return (
    need &&
    `It is not marked here, since it needs ${need}. A system's compiler may build it. The embedded one says: ${first}`
  );
}
