import { quoted } from '../common/text.ts';
import { UserError } from '../common/user-error.ts';
import { build, notesOn, type Recipe } from './build.ts';
import { Compiler } from './compiler.ts';
import { firstErrors } from './compiler-messages.ts';
import { canFillVariables, isStrict } from './dialect.ts';
import { habitsOf, inputWaysOf } from './habits.ts';
import type { Launchers } from './launchers.ts';
import type { Program } from './program.ts';
import type { CompileError, Source } from './source.ts';
import { sourceProgram } from './source-program.ts';
import { watched } from './steadiness.ts';
import type { Toolchain } from './toolchain.ts';
import type { Built, Workshop } from './workshop.ts';
import { removeFolder, type Workspace } from './workspace.ts';

const CONTROL: Recipe = {
  draft: {
    files: new Map([
      ['control.c', '#include <stdio.h>\nint main(void) { return puts("ok") < 0; }\n'],
    ]),
    headers: [],
    renamed: [],
  },
  units: ['control.c'],
  language: 'c',
  home: undefined,
};

/** Builds with the teacher's compiler, and tells the submission's trouble from our own. */
export class SystemWorkshop implements Workshop {
  private readonly compiler: Compiler;
  private readonly launchers: Launchers;
  private readonly workspace: Workspace;
  private readonly warn: (line: string) => void;
  private soundness: Promise<void> | undefined;

  constructor(
    toolchain: Toolchain,
    launchers: Launchers,
    workspace: Workspace,
    confines: boolean,
    warn: (line: string) => void,
  ) {
    this.compiler = new Compiler(toolchain, launchers, confines);
    this.launchers = launchers;
    this.workspace = workspace;
    this.warn = warn;
  }

  async build(source: Source): Promise<Built | CompileError> {
    const folder = this.workspace.newFolder();
    const built = await this.buildIn(folder, source);
    if ('messages' in built) removeFolder(folder);
    return built;
  }

  private async buildIn(folder: string, source: Source): Promise<Built | CompileError> {
    const { compiler } = this;
    const { settings, make, cppInputs } = compiler.toolchain;
    const habits = habitsOf([...source.files.values()]);
    const wasConfined = compiler.isConfined;
    const made = await build(source, habits, {
      isStrict: isStrict(settings.flags),
      isForCpp: settings.name.endsWith('++'),
      hasCpp: () => cppInputs().then(Boolean, () => false),
      compile: (recipe) => compiler.compile(recipe, folder, 'zero'),
    });
    if ('messages' in made) {
      await this.checkIsSound();
      return compiler.isConfined === wasConfined
        ? { files: made.files, messages: made.messages }
        : this.buildIn(folder, source);
    }

    const programsOf = (file: string | undefined): Program[] =>
      (file ? inputWaysOf(habits) : []).map((isInputPlain) =>
        sourceProgram(file ?? '', isInputPlain, compiler.toolchain, this.launchers),
      );
    // The same, but with other junk in uninitialised variables.
    const twins = async (): Promise<Program[]> =>
      canFillVariables(make)
        ? programsOf((await compiler.compile(made.recipe, folder, 'pattern')).file)
        : [];
    const programs = programsOf(made.file);
    return {
      programs,
      watched: async (judge) => {
        const watches = programs.map(watched);
        const [others, choice] = await Promise.all([
          twins(),
          judge(watches.map(({ program }) => program)),
        ]);
        const [watch, twin] = [watches[choice.index], others[choice.index]];
        if (watch?.isSilent()) await this.checkIsSound();
        return { ...choice, usesUninitialised: !!twin && (await watch?.differsFrom(twin)) };
      },
      release: () => removeFolder(folder),
      compiler: `${make.isClang ? 'clang' : 'GCC'} ${make.version}`,
      ...notesOn(made, habits),
    };
  }

  /** Before a student is blamed for a program that does nothing, one of our own must work. */
  private checkIsSound(): Promise<void> {
    this.soundness ??= this.workspace.withFolder((folder) => this.runControl(folder));
    return this.soundness;
  }

  private async runControl(folder: string): Promise<void> {
    const { compiler } = this;
    const name = quoted(compiler.toolchain.settings.name);
    let compiled = await compiler.compile(CONTROL, folder, 'zero');
    if (!compiled.file && compiler.isConfined) {
      compiler.isConfined = false;
      compiled = await compiler.compile(CONTROL, folder, 'zero');
      if (compiled.file)
        this.warn(
          `the compiler ${name} does not work when confined, so a source can #include any of your files`,
        );
    }
    if (!compiled.file) {
      throw new UserError(
        `the C compiler ${name} does not work, so check CC and CFLAGS: ${firstErrors(compiled.log)[0]}`,
      );
    }
    const program = sourceProgram(compiled.file, false, compiler.toolchain, this.launchers);
    const run = await program({
      input: Buffer.alloc(0),
      seed: 1,
      args: [],
      mode: 'script',
      seconds: 10,
      outputLimit: 99,
    });
    if (Buffer.from(run.stdout).toString() === 'ok\n') return;
    const cause = run.stderr.split('\n')[0] || (run.signal ?? `status ${run.status}`);
    throw new UserError(
      `what ${name} builds does not run here, so check CC and CFLAGS, or try --no-sandbox: ${cause}`,
    );
  }
}
