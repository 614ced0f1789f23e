// Finds the line of a crash or a hang. A copy of the source tells each statement that it begins,
// which works alike with any compiler. See c/shim/place.h.

import type { ByteString } from '../common/text.ts';
import { codeOf } from './c-text.ts';
import type { Source } from './source.ts';

const LINES_A_FILE = 100_000;
const TOLD = /_(last|loop|recursion) (\d+)/;
const DECLARATIONS = `#ifdef __cplusplus
extern "C" {
#endif
void hunter_at(int); int hunter_enter(void); void hunter_leave(int *);
#ifdef __cplusplus
}
#endif
#line 1
`;
const ENTER = ' int hunter_caller __attribute__((cleanup(hunter_leave))) = hunter_enter();';

export function withPlacesTold(source: Source): Source {
  const files = [...source.files].map(
    ([name, text], index) => [name, DECLARATIONS + marked(text, index * LINES_A_FILE)] as const,
  );
  return { ...source, files: new Map(files) };
}

/** From what such a copy wrote to standard error. */
export function describePlace(
  stderr: string,
  { files }: Source,
  hasCrashed: boolean,
): string | undefined {
  const [, kind, number] = TOLD.exec(stderr) ?? [];
  const file = [...files.keys()][Math.floor(Number(number) / LINES_A_FILE)];
  const place = `${file}:${Number(number) % LINES_A_FILE}`;
  if (!file || (kind === 'loop' && hasCrashed)) return undefined;
  if (kind === 'recursion')
    return `${place}: this call goes ever deeper, which is endless recursion.`;
  return hasCrashed
    ? `${place}: it crashes in the statement that starts here.`
    : `${place}: this loop never ends.`;
}

/** Puts a call before each statement that stands directly in a function's braces, and at each block's start. */
function marked(text: ByteString, base: number): ByteString {
  const code = codeOf(text).replace(/^[ \t]*#(.*\\\n)*.*/gm, (directive) =>
    directive.replace(/./g, ' '),
  );
  const pieces: string[] = [];
  /** For each open brace: whether it holds statements, and its `do`s that await their `while`. */
  const blocks: { holdsStatements: boolean; dos: number }[] = [];
  let [copied, line, head, brackets, previous] = [0, 1, 1, 0, ''];
  let isDue = false;
  const insert = (at: number, call: string): void => {
    pieces.push(text.slice(copied, at), call);
    copied = at;
  };
  for (const { 0: token, index } of code.matchAll(/\w+|\n|\S/g)) {
    if (token === '\n') {
      line++;
      continue;
    }
    const block = blocks.at(-1);
    const endsDo = token === 'while' && isDue && !!block?.dos && block.dos-- > 0;
    if (isDue && !endsDo && !/^(case|default|catch|\})$/.test(token)) head = line;
    if (isDue && !endsDo && !/^(else|case|default|catch|\}|;)$/.test(token))
      insert(index, `hunter_at(${base + line}); `);
    isDue = false;
    if (token === 'do' && block) block.dos++;
    brackets += Number(token === '(') - Number(token === ')');
    if (token === '{') {
      const isInside = !!block?.holdsStatements;
      const holdsStatements =
        brackets === 0 &&
        (previous === ')' || (isInside && /^(else|do|try|[;:{}])$/.test(previous)));
      blocks.push({ holdsStatements, dos: 0 });
      if (holdsStatements) insert(index + 1, isInside ? ` hunter_at(${base + head});` : ENTER);
      isDue = holdsStatements;
    } else if (token === '}')
      isDue = !!blocks.pop()?.holdsStatements && !!blocks.at(-1)?.holdsStatements;
    else if (token === ';') isDue = brackets === 0 && !!block?.holdsStatements;
    previous = token;
  }
  return pieces.join('') + text.slice(copied);
}
