import { codeOf, withCodeChanged, withoutComments } from './c-text.ts';
import { firstErrors, firstWarnings } from './compiler-messages.ts';
import type { Language } from './dialect.ts';
import { type Habits, withoutDelayLoops, withUsualNames } from './habits.ts';
import { repaired, type SourceText, withEachFile } from './repairs.ts';
import type { CompileError, Source } from './source.ts';
import { describeUnknownNames } from './unknown-names.ts';
import type { Built } from './workshop.ts';

export const COMPILE_SECONDS = 30;
const MOST_REPAIRS = 4;

/** All that one call of the compiler needs. */
export interface Recipe {
  readonly draft: SourceText;
  readonly units: readonly string[];
  readonly language: Language;
  readonly home: string | undefined;
}

export interface Compiled<File> {
  /** The program, if there is one. */
  readonly file: File | undefined;
  readonly log: string;
  readonly isLate: boolean;
}

export interface BuildTool<File> {
  /** Whether the teacher wants no leniency. */
  readonly isStrict: boolean;
  readonly isForCpp: boolean;
  hasCpp(): Promise<boolean>;
  compile(recipe: Recipe): Promise<Compiled<File>>;
}

export interface Build<File> {
  readonly recipe: Recipe;
  readonly file: File;
  readonly log: string;
}

export interface Failure extends CompileError {
  readonly log: string;
}

/** Tries the likely ways to build a source. If none works, the first one's errors are given. */
export async function build<File>(
  source: Source,
  habits: Habits,
  compiler: BuildTool<File>,
): Promise<Build<File> | Failure> {
  const headers = habits.needsMicrosoftHeader ? ['hunter-microsoft.h'] : [];
  const draft = withEachFile({ files: source.files, headers, renamed: [] }, (text) =>
    withCodeChanged(text, (code) => withUsualNames(withoutDelayLoops(code), habits)),
  );
  let first: Failure | undefined;
  for (const units of source.unitChoices) {
    for (const language of await languagesOf(units, draft, compiler)) {
      const plan = { draft, units, language, home: source.home };
      const { recipe, file, log, isLate } = await withRepairs(plan, compiler);
      if (file) return { recipe, file, log };
      const late = `It did not compile within ${COMPILE_SECONDS} seconds.`;
      const unknown = describeUnknownNames(log, source);
      first ??= {
        files: units,
        log,
        messages: isLate ? [late] : unknown.length > 0 ? unknown : firstErrors(log),
      };
      if (isLate) return first;
    }
  }
  return first ?? { files: [], messages: [], log: '' };
}

export function notesOn(
  { recipe, log }: Build<unknown>,
  { standIns }: Habits,
): Pick<Built, 'units' | 'standIns' | 'renamed' | 'warnings'> {
  return {
    units: recipe.units,
    standIns,
    renamed: recipe.draft.renamed,
    warnings: firstWarnings(log),
  };
}

async function withRepairs<File>(
  first: Recipe,
  compiler: BuildTool<File>,
): Promise<Compiled<File> & { readonly recipe: Recipe }> {
  for (let [recipe, repairs] = [first, 0]; ; repairs++) {
    const compiled = await compiler.compile(recipe);
    const isOver = compiled.file || compiled.isLate || repairs === MOST_REPAIRS;
    const draft = isOver ? undefined : repaired(recipe.draft, compiled.log, compiler.isStrict);
    if (!draft) return { ...compiled, recipe };
    recipe = { ...recipe, draft };
  }
}

/** A name says little: Dev-C++ saves plain C as `.cpp`, and Windows takes `.C` for `.c`. */
async function languagesOf(
  units: readonly string[],
  { files }: SourceText,
  { isForCpp, hasCpp }: BuildTool<unknown>,
): Promise<Language[]> {
  const text = [...files.values()].map(withoutComments).join('\n');
  const isNamedCpp = isForCpp || units.some((unit) => /\.(cpp|cc|cxx|c\+\+)(\.txt)?$/i.test(unit));
  if (
    /#\s*include\s*<(\w+|bits\/.*|(iostream|iomanip|fstream)\.h)>/.test(text) ||
    /\busing\s+namespace\b/.test(codeOf(text))
  ) {
    return isNamedCpp ? ['c++'] : ['c', 'c++'];
  }
  if (!isNamedCpp && !units.some((unit) => unit.endsWith('.C'))) return ['c'];
  if (!(await hasCpp())) return ['c'];
  return isNamedCpp ? ['c++', 'c'] : ['c', 'c++'];
}
