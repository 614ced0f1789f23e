import { type BuildTool, build, type Compiled, notesOn, type Recipe } from '../build.ts';
import { habitsOf, inputWaysOf } from '../habits.ts';
import { NotMarkedHere } from '../program.ts';
import type { CompileError, Source } from '../source.ts';
import type { Built, Workshop } from '../workshop.ts';
import { mended, prepared } from './as-native.ts';
import { CLANG, type Wasm } from './clang.ts';
import { limitBehind } from './limits.ts';
import { wasmProgram } from './wasm-program.ts';

const MOST_REPAIRS = 4;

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
        for (let [draft, repairs] = [prepared(recipe), 0]; ; repairs++) {
          const compiled = await compile({ ...recipe, draft });
          const next = mended(draft, recipe.units, compiled);
          if (!next || repairs === MOST_REPAIRS) return compiled;
          draft = next;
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
      return { files: made.files, messages: made.messages };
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
