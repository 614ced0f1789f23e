import { type BuildTool, build, type Compiled, notesOn, type Recipe } from '../build.ts';
import { codeOf, definitionOf } from '../c-text.ts';
import { habitsOf, inputWaysOf } from '../habits.ts';
import { NotMarkedHere } from '../program.ts';
import { type SourceText, withEachFile, withIntMain, withNamesMoved } from '../repairs.ts';
import type { CompileError, Source } from '../source.ts';
import type { Built, Workshop } from '../workshop.ts';
import { CLANG, type Wasm } from './clang.ts';
import { limitBehind } from './limits.ts';
import { wasmProgram } from './wasm-program.ts';

const MOST_REPAIRS = 3;
const C_TYPES: Record<string, string> = {
  i32: 'int',
  i64: 'long long',
  f32: 'float',
  f64: 'double',
  void: 'void',
};

/** Builds with clang in WebAssembly. It needs nothing of Node, so a browser can use it too. */
export class EmbeddedWorkshop implements Workshop {
  private readonly tool: BuildTool<Wasm>;
  private readonly beforeRun: () => Promise<void> | undefined;

  /** A run holds the thread, so `beforeRun` may let other work in, or throw. */
  constructor(
    compile: (recipe: Recipe) => Promise<Compiled<Wasm>>,
    beforeRun: () => Promise<void> | undefined,
  ) {
    this.beforeRun = beforeRun;
    this.tool = {
      isStrict: false,
      isForCpp: false,
      hasCpp: async () => true,
      async compile(recipe) {
        for (let [draft, repairs] = [withEachFile(recipe.draft, withIntMain), 0]; ; repairs++) {
          const compiled = await compile({ ...recipe, draft });
          const { file, log } = compiled;
          const mended = !file && (withoutClashes(draft, log) ?? withPrototypes(draft, log));
          if (!mended || repairs === MOST_REPAIRS) return compiled;
          draft = mended;
        }
      },
    };
  }

  async build(source: Source): Promise<Built | CompileError> {
    const habits = habitsOf([...source.files.values()]);
    const made = await build(source, habits, this.tool);
    if ('messages' in made) {
      const limit = limitBehind(made, source);
      if (limit) throw new NotMarkedHere(limit);
      return made;
    }
    const module = await WebAssembly.compile(made.file);
    const programs = inputWaysOf(habits).map((isInputPlain) =>
      wasmProgram(module, isInputPlain, this.beforeRun),
    );
    return {
      programs,
      watched: (judge) => judge(programs),
      release: () => {},
      compiler: `the embedded clang ${CLANG.version}`,
      ...notesOn(made, habits),
    };
  }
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
