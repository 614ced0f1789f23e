import { codeOf, withCodeChanged, withoutComments } from './c-text.ts';
import { COMPILE_SECONDS, type Compiled, type Compiler, type Recipe } from './compiler.ts';
import { firstErrors } from './compiler-messages.ts';
import { isStrict, type Language } from './dialect.ts';
import { type Habits, withoutDelayLoops } from './habits.ts';
import { type Draft, repaired, withEachFile } from './repairs.ts';
import type { CompileError, Source } from './source.ts';

const MOST_REPAIRS = 4;

export interface Build {
  readonly recipe: Recipe;
  readonly file: string;
  readonly log: string;
}

/** Tries the likely ways to build a source. If none works, the first one's errors are given. */
export async function build(
  source: Source,
  habits: Habits,
  compiler: Compiler,
  folder: string,
): Promise<Build | CompileError> {
  const headers = habits.needsMicrosoftHeader ? ['hunter-microsoft.h'] : [];
  const draft = withEachFile({ files: source.files, headers, renamed: [] }, (text) =>
    withCodeChanged(text, withoutDelayLoops),
  );
  let first: CompileError | undefined;
  for (const units of source.unitChoices) {
    for (const language of await languagesOf(units, draft, compiler)) {
      const plan = { draft, units, language, home: source.home };
      const { recipe, file, log, isLate } = await withRepairs(plan, compiler, folder);
      if (file) return { recipe, file, log };
      const late = `It did not compile within ${COMPILE_SECONDS} seconds.`;
      first ??= { files: units, messages: isLate ? [late] : firstErrors(log) };
      if (isLate) return first;
    }
  }
  return first ?? { files: [], messages: [] };
}

async function withRepairs(
  first: Recipe,
  compiler: Compiler,
  folder: string,
): Promise<Compiled & { readonly recipe: Recipe }> {
  const strict = isStrict(compiler.toolchain.settings.flags);
  for (let [recipe, repairs] = [first, 0]; ; repairs++) {
    const compiled = await compiler.compile(recipe, folder, 'zero');
    const isOver = compiled.file || compiled.isLate || repairs === MOST_REPAIRS;
    const draft = isOver ? undefined : repaired(recipe.draft, compiled.log, strict);
    if (!draft) return { ...compiled, recipe };
    recipe = { ...recipe, draft };
  }
}

/** A name says little: Dev-C++ saves plain C as `.cpp`, and Windows takes `.C` for `.c`. */
async function languagesOf(
  units: readonly string[],
  { files }: Draft,
  { toolchain }: Compiler,
): Promise<Language[]> {
  const text = [...files.values()].map(withoutComments).join('\n');
  const isNamedCpp =
    toolchain.settings.name.endsWith('++') ||
    units.some((unit) => /\.(cpp|cc|cxx|c\+\+)(\.txt)?$/i.test(unit));
  if (/#\s*include\s*<(\w+|bits\/.*)>/.test(text) || /\busing\s+namespace\b/.test(codeOf(text))) {
    return isNamedCpp ? ['c++'] : ['c', 'c++'];
  }
  if (!isNamedCpp && !units.some((unit) => unit.endsWith('.C'))) return ['c'];
  const hasCpp = await toolchain.cppInputs().then(Boolean, () => false);
  if (!hasCpp) return ['c'];
  return isNamedCpp ? ['c++', 'c'] : ['c', 'c++'];
}
