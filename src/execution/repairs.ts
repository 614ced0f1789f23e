import type { ByteString } from '../common/text.ts';
import { codeOf, withCodeChanged, withLiteralsChanged } from './c-text.ts';

/** A source as it is given to the compiler. */
export interface SourceText {
  readonly files: ReadonlyMap<string, ByteString>;
  /** Headers to include before each file. */
  readonly headers: readonly string[];
  /** The student's own names that were moved out of a library's way. */
  readonly renamed: readonly string[];
}

/** Mends one kind of error that the student's own compiler did not give. Gives nothing if it cannot. */
type Repair = (draft: SourceText, errors: string) => SourceText | undefined;

/** Starts a declaration that we add. */
export const EARLY = '/*early*/ void';

const CLASHES = [
  /error: (?:conflicting types for|redefinition of|(?:non-)?static declaration of|redeclaration of(?: enumerator)?|typedef redefinition of|redefinition of enumerator|conflicting declaration|ambiguating new declaration of|reference to) '(?:[^'(]*[\s*&])?(\w+)[^'\w]?/g,
  /error: '(?:[^'(]*[\s*&])?(\w+)[^']*' (?:redeclared as different kind|conflicts with a previous)/g,
  /error: functions that differ only in their return type.*\n[^(\n]*?(\w+)\s*\(/g,
];
/** A clash with one of these is the student's own mistake. */
const NOT_A_LIBRARYS = /^(main|.*_)$/;

const renameOwnNames: Repair = (draft, errors) => {
  // Only where the other declaration lies outside the submission, whose paths are relative.
  // Clang takes a variable that clashes with a built-in function for an unguarded header.
  const clashes = errors
    .split(/^(?=\S.*: error: )/m)
    .filter((error) =>
      /^(\/|<built-in>).*: note: |is a builtin with type|note: unguarded header/m.test(error),
    );
  const names = CLASHES.flatMap((clash) => [...clashes.join('').matchAll(clash)])
    .map(([, name = '']) => name)
    .filter((name) => !NOT_A_LIBRARYS.test(name));
  return withNamesMoved(draft, names);
};

export function withNamesMoved(
  draft: SourceText,
  names: readonly string[],
): SourceText | undefined {
  if (names.length === 0) return undefined;
  const ownName = new RegExp(`(?<!std::)\\b(${names.join('|')})\\b`, 'g');
  return {
    ...withEachFile(draft, (text) => withCodeChanged(text, (code) => code.replace(ownName, '$1_'))),
    renamed: [...new Set([...draft.renamed, ...names])],
  };
}

/** GCC lets a `void` function be called above its definition. Clang does not. */
const declareEarlier: Repair = (draft, errors) => {
  const clashes = errors.matchAll(
    /conflicting types for '(\w+)'(?:.*\n){1,4}?.*previous implicit declaration/g,
  );
  const names = [...clashes].map(([, name = '']) => name);
  return changedFrom(
    draft,
    withEachFile(draft, (text) => names.reduce(withDeclaration, text)),
  );
};

/** A `char` needs its prototype. With a `float`, GCC's call would pass junk, so nothing can stand in for it. */
function withDeclaration(text: ByteString, name: string): ByteString {
  const code = codeOf(text);
  const [, parameters] =
    new RegExp(`(?<!static\\s+)\\bvoid\\s+${name}\\s*(\\([^;{]*\\))\\s*[{;]`).exec(code) ?? [];
  if (!parameters || text.includes(`${EARLY} ${name}(`)) return text;
  const isNarrow =
    /\b(char|short|bool|_Bool)\s+\w+\s*[,)]/.test(parameters) &&
    !/\bfloat\s+\w+\s*[,)]/.test(parameters);
  const at = topLevelStartBefore(code, code.search(new RegExp(`\\b${name}\\s*\\(`)));
  return `${text.slice(0, at)}${EARLY} ${name}${isNarrow ? parameters.replace(/\s+/g, ' ') : '()'}; ${text.slice(at)}`;
}

/** Where the function that holds this place begins. */
function topLevelStartBefore(code: ByteString, place: number): number {
  let [start, depth, isOpen] = [0, 0, false];
  for (const { 0: token, index } of code.slice(0, place).matchAll(/^[ \t]*#(?:.*\\\n)*.*|\S/gm)) {
    if (token.includes('#')) continue;
    if (!isOpen) [start, isOpen] = [index, true];
    depth += Number(token === '{') - Number(token === '}');
    if (depth === 0 && /[;}]/.test(token)) isOpen = false;
  }
  return start;
}

/** GCC takes `'ş'` for a number made of its bytes, and keeps the low byte of `"\x2588"`. */
const spellWideLiterals: Repair = (draft, errors) => {
  if (!/character too large for|escape sequence out of range/.test(errors)) return undefined;
  const mended = withEachFile(draft, (text) =>
    withLiteralsChanged(text, (literal, before) => {
      if (/[LuU]$/.test(before)) return literal;
      if (/^'[\x80-\xff]{2,4}'$/.test(literal))
        return `(${[...literal.slice(1, -1)].reduce((sum, byte) => (sum << 8) | byte.charCodeAt(0), 0)})`;
      return literal.replace(
        /\\(?:x([\da-f]{3,})|([4-7][0-7]{2})|.)/gis,
        (whole, hex?: string, octal?: string) => {
          const value = hex
            ? Number.parseInt(hex.slice(-2), 16)
            : octal && Number.parseInt(octal, 8) % 256;
          return typeof value === 'number' ? `\\${value.toString(8).padStart(3, '0')}` : whole;
        },
      );
    }),
  );
  return changedFrom(draft, mended);
};

export function changedFrom(draft: SourceText, mended: SourceText): SourceText | undefined {
  return [...mended.files].some(([name, text]) => text !== draft.files.get(name))
    ? mended
    : undefined;
}

const UNDECLARED =
  /error: .*(' undeclared|undeclared identifier|not declared|unknown type name|not name a type|not a member of 'std'|no member named|has not been declared).*/g;

/** Other systems' headers include more of each other than ours do, and C23 has `bool` built in. */
const includeUsualHeaders: Repair = (draft, errors) => {
  const missing = errors.match(UNDECLARED) ?? [];
  const headers = missing.map((line) =>
    /'(bool|true|false)'/.test(line) ? 'stdbool.h' : 'hunter-usual.h',
  );
  const added = [...new Set(headers)].filter((header) => !draft.headers.includes(header));
  return added.length > 0 ? { ...draft, headers: [...draft.headers, ...added] } : undefined;
};

/** `void main()` and a bare `main()`, which Microsoft's and older compilers take in C++ too. */
const giveMainItsType: Repair = (draft, errors) => {
  if (!/main' must return 'int'|type specifier is required|requires a type specifier/.test(errors))
    return undefined;
  return changedFrom(draft, withEachFile(draft, withIntMain));
};

export function withIntMain(text: ByteString): ByteString {
  return withCodeChanged(text, (code) =>
    code.replace(/(\bvoid\s+|(?<=^|[;}]\s*|^\s+))main(?=\s*\()/g, 'int main'),
  );
}

export function withEachFile(
  draft: SourceText,
  change: (text: ByteString) => ByteString,
): SourceText {
  return { ...draft, files: new Map([...draft.files].map(([name, text]) => [name, change(text)])) };
}

/** Under a teacher's strict flags, only what is no fault by the standard is mended. */
export function repaired(
  draft: SourceText,
  errors: string,
  isStrict: boolean,
): SourceText | undefined {
  const repairs = isStrict
    ? [renameOwnNames]
    : [renameOwnNames, declareEarlier, spellWideLiterals, giveMainItsType, includeUsualHeaders];
  for (const repair of repairs) {
    const mended = repair(draft, errors);
    if (mended) return mended;
  }
  return undefined;
}
