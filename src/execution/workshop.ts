import { quoted } from '../common/text.ts';
import { UserError } from '../common/user-error.ts';
import { build } from './build.ts';
import { Compiler, type Recipe } from './compiler.ts';
import { firstErrors, firstWarnings } from './compiler-messages.ts';
import { canFillVariables } from './dialect.ts';
import { habitsOf } from './habits.ts';
import type { Launchers } from './launchers.ts';
import type { Program } from './program.ts';
import type { CompileError, Source } from './source.ts';
import { sourceProgram } from './source-program.ts';
import type { Toolchain } from './toolchain.ts';
import type { Workspace } from './workspace.ts';

/** A source that was built. */
export interface Built {
  /** One or, if the shim's handling of its input could do harm, two. The better one counts. */
  readonly programs: readonly Program[];
  /** The same, but with other junk in uninitialised variables, where the compiler can do that. */
  twins(): Promise<readonly Program[]>;
  readonly units: readonly string[];
  readonly standIns: readonly string[];
  readonly renamed: readonly string[];
  readonly warnings: readonly string[];
}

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

/** Turns sources into programs, and tells the submission's trouble from our own. */
export class Workshop {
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

  /** The programs last as long as `folder` does. */
  async build(source: Source, folder: string): Promise<Built | CompileError> {
    const { compiler } = this;
    const habits = habitsOf([...source.files.values()]);
    const wasConfined = compiler.isConfined;
    const made = await build(source, habits, compiler, folder);
    if ('messages' in made) {
      await this.checkIsSound();
      return compiler.isConfined === wasConfined ? made : this.build(source, folder);
    }

    const programsOf = (file: string | undefined): Program[] =>
      (file ? [false, ...(habits.touchesInput ? [true] : [])] : []).map((isInputPlain) =>
        sourceProgram(file ?? '', isInputPlain, compiler.toolchain, this.launchers),
      );
    return {
      programs: programsOf(made.file),
      twins: async () =>
        canFillVariables(compiler.toolchain.make)
          ? programsOf((await compiler.compile(made.recipe, folder, 'pattern')).file)
          : [],
      units: made.recipe.units,
      standIns: habits.standIns,
      renamed: made.recipe.draft.renamed,
      warnings: firstWarnings(made.log),
    };
  }

  /** Before a student is blamed for a program that does nothing, one of our own must work. */
  checkIsSound(): Promise<void> {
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
