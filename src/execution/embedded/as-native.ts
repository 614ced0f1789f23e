// Makes a source do in WebAssembly what it does after GCC on a 64-bit processor.

import type { ByteString } from '../../common/text.ts';
import type { Compiled, Recipe } from '../build.ts';
import { codeOf, definitionOf, withCodeChanged, withLiteralsChanged } from '../c-text.ts';
import type { SourceText } from '../repairs.ts';
import { changedFrom, withEachFile, withIntMain, withNamesMoved } from '../repairs.ts';

const C_TYPES: Record<string, string> = {
  i32: 'int',
  i64: 'long long',
  f32: 'float',
  f64: 'double',
  void: 'void',
};

export function prepared({ draft, language }: Recipe): SourceText {
  return withEachFile(draft, (text) =>
    withUsualMain(withIntMain(language === 'c' ? withWideLong(text) : text)),
  );
}

/** Gives nothing where the compiler's log shows nothing to mend. */
export function mended(
  draft: SourceText,
  units: readonly string[],
  { file, log }: Compiled<unknown>,
): SourceText | undefined {
  if (file) return withFittingFormats(draft, log);
  return (
    withoutClashes(draft, log) ??
    withPrototypes(draft, log) ??
    withCommonVariables(draft, units, log)
  );
}

/** A `long` has only 32 bits here. */
function withWideLong(text: ByteString): ByteString {
  const wide = withCodeChanged(text, (code) =>
    code
      .replace(/\blong\b((?:\s+(?:int|unsigned|signed))*\s+(?:long|double)\b)?/g, (whole, more) =>
        more ? whole : 'long long',
      )
      .replace(/\b(\d+u?)l\b/gi, '$1LL')
      .replace(/\b(U?)LONG_(MAX|MIN)\b/g, '$1LLONG_$2')
      .replace(/\b(atol|strtou?l)\b/g, '$1l')
      .replace(/\b(labs|lround)\b/g, 'l$1'),
  );
  return withLiteralsChanged(wide, (literal) =>
    literal.replace(/%%|(%[-+ #\d.*]*)l(?=[diuxXo])/g, (whole, lead) =>
      lead ? `${lead}ll` : whole,
    ),
  );
}

/** WebAssembly calls only a `main` with no parameters, or with the usual two. */
function withUsualMain(text: ByteString): ByteString {
  const { 0: head = '', index = 0 } = /\bmain\s*\([^()]*\)(?=\s*\{)/.exec(codeOf(text)) ?? {};
  const parameters = head.slice(head.indexOf('(') + 1, -1).split(',');
  const isUsual =
    parameters.length === 2
      ? /\*.*[*[]/s.test(parameters[1] ?? '')
      : /^\s*(void)?\s*$/.test(`${parameters}`);
  if (isUsual || parameters.length > 3) return text;
  const values = [
    'count',
    /\*.*[*[]/s.test(parameters[1] ?? '') ? 'words' : '(char *)words',
    'words + count',
  ];
  const call = `hunter_main(${values.slice(0, parameters.length)})`;
  return `${text.slice(0, index)}hunter_${text.slice(index)}\nint main(int count, char **words) { ${call}; }\n`;
}

/** A processor passes each whole number alike. Here `%d` with a wider one would shift all that follow. */
function withFittingFormats(draft: SourceText, log: string): SourceText | undefined {
  const files = new Map([...draft.files].map(([name, text]) => [name, text.split('\n')]));
  const fixes = log.matchAll(
    /but the argument has type '[^'*]*'(?: \(aka '[^'*]*'\))? \[.*\n(?:\s.*\n)*fix-it:"(?:\.\/)?(.*)":\{(\d+):(\d+)-\2:(\d+)\}:"(%[-+ #\d.]*(?:ll|l|z)?[diuxX])"/g,
  );
  // From the back, so that the columns stay true.
  for (const [, file = '', number, from, to, fitting = ''] of [
    ...new Map([...fixes].map((fix) => [`${fix.slice(1, 4)}`, fix])).values(),
  ].reverse()) {
    const lines = files.get(file) ?? [];
    const [row, start, end] = [number, from, to].map((each) => Number(each) - 1) as [
      number,
      number,
      number,
    ];
    const line = lines[row] ?? '';
    const written = line.slice(start, end);
    if (/^%[-+ #\d.]*l*[diuxX]$/.test(written) && written.includes('ll') !== fitting.includes('ll'))
      lines[row] = line.slice(0, start) + fitting + line.slice(end);
  }
  return changedFrom(draft, {
    ...draft,
    files: new Map([...files].map(([name, lines]) => [name, lines.join('\n')])),
  });
}

/** `int lives;` in several files is one variable, and gives way to `int lives = 3;`. */
function withCommonVariables(
  draft: SourceText,
  units: readonly string[],
  log: string,
): SourceText | undefined {
  const files = new Map(draft.files);
  for (const name of new Set(
    [...log.matchAll(/duplicate symbol: (\w+)/g)].map(([, each = '']) => each),
  )) {
    const setting = new RegExp(`\\b${name}\\s*(\\[[^\\]]*\\]\\s*)*[=(]`);
    const setters = [...draft.files].flatMap(([file, text]) =>
      setting.test(outsideBraces(codeOf(text))) ? file : [],
    );
    if (setters.length > 1 || setters.some((file) => !units.includes(file))) return undefined;
    for (const unit of units.filter((each) => !setters.includes(each)))
      files.set(unit, `#pragma weak ${name}\n#line 1\n${files.get(unit)}`);
  }
  return changedFrom(draft, { ...draft, files });
}

function outsideBraces(code: string): string {
  let depth = 0;
  return code.replace(/[{}]|[^{}]+/g, (piece) => {
    depth += Number(piece === '{') - Number(piece === '}');
    return depth > 0 ? '' : piece;
  });
}

/** The library is linked in whole, so a student's own `time` or `write` meets the library's. */
function withoutClashes(draft: SourceText, log: string): SourceText | undefined {
  const code = [...draft.files.values()].map(codeOf).join('\n');
  const names = [
    ...log.matchAll(
      /(symbol type|signature) mismatch: (?:hunter_)?(\w+)\n(?:>>>.*\n)?>>>.* in (\/usr|\.hunter)\//g,
    ),
  ]
    .filter(([, kind, name = '']) => kind !== 'signature' || definitionOf(name).test(code))
    .map(([, , name = '']) => name);
  return withNamesMoved(draft, names);
}

/** A processor forgives `srand(time(0))` without its headers, but WebAssembly needs each call's exact types. */
function withPrototypes(draft: SourceText, log: string): SourceText | undefined {
  const files = new Map(draft.files);
  let isChanged = false;
  for (const [, name, ...lines] of log.matchAll(/signature mismatch: (\w+)\n(.*)\n(.*)/g)) {
    const callers = new Set(
      [
        ...log.matchAll(
          new RegExp(`^(.+?):\\d+:\\d+: warning: call to undeclared function '${name}'`, 'gm'),
        ),
      ].map(([, file]) => file ?? ''),
    );
    const own = lines.find((line) => ![...callers].some((file) => line.endsWith(` ${file}.o`)));
    const [, parameters = '', result = ''] = /as \((.*)\) -> (\w+)/.exec(own ?? '') ?? [];
    for (const file of result ? callers : []) {
      const prototype = `${C_TYPES[result]} ${name}(${parameters.replace(/\w+/g, (type) => C_TYPES[type] ?? '')});`;
      files.set(file, `${prototype}\n#line 1\n${files.get(file)}`);
      isChanged = true;
    }
  }
  return isChanged ? { ...draft, files } : undefined;
}
