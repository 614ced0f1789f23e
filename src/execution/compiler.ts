import { chmodSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { attempt, causeOf } from '../common/attempt.ts';
import { UserError } from '../common/user-error.ts';
import { COMPILE_SECONDS, type Compiled, type Recipe } from './build.ts';
import { C_FOLDER } from './c-folder.ts';
import { dialectFlags } from './dialect.ts';
import type { Launchers } from './launchers.ts';
import { NotMarkedHere } from './program.ts';
import type { SourceText } from './repairs.ts';
import { endedByTheClock } from './run-settings.ts';
import type { Toolchain } from './toolchain.ts';
import { checkForRoom } from './workspace.ts';

const COMPILE_MIB = 4096;

/** Calls the teacher's compiler, confined to a copy of one submission. */
export class Compiler {
  readonly toolchain: Toolchain;
  isConfined: boolean;
  private readonly launchers: Launchers;

  constructor(toolchain: Toolchain, launchers: Launchers, isConfined: boolean) {
    this.toolchain = toolchain;
    this.launchers = launchers;
    this.isConfined = isConfined;
  }

  /** `fill` is what an uninitialised variable holds. */
  async compile(
    recipe: Recipe,
    folder: string,
    fill: 'zero' | 'pattern',
  ): Promise<Compiled<string>> {
    const { draft, units, language, home } = recipe;
    const { settings, make, shim, readable, cppInputs } = this.toolchain;
    // No student's file starts with a dot.
    const file = join(folder, `.${fill}`);
    const args = [
      ...settings.command,
      ...['-x', language, ...units, '-x', 'none'],
      ...settings.inputs,
      shim,
      ...(language === 'c++' ? await cppInputs().catch(notHere) : []),
      ...dialectFlags(language, make, fill, join(C_FOLDER, 'include'), settings.flags),
      ...draft.headers.flatMap((header) => ['-include', header]),
      ...(home && !this.isConfined ? ['-iquote', home] : []),
      ...['-pipe', '-lm', '-o', file],
    ];

    writeOut(draft, folder);
    const run = await this.launchers.launch({
      file: settings.command[0],
      args,
      folder,
      // The compiler's own temporary files then go with the folder, even if it is killed.
      env: { ...settings.env, TMPDIR: folder },
      readable: this.isConfined ? readable.byCompiler : [],
      input: Buffer.alloc(0),
      cpuSeconds: COMPILE_SECONDS,
      wallSeconds: 5 * COMPILE_SECONDS,
      outputLimit: 2 ** 20,
      errorLimit: 2 ** 18,
      memoryMib: COMPILE_MIB,
      fileMib: 1024,
      mostBirths: 0,
    });
    if (run.isEndedByClock) throw endedByTheClock(5 * COMPILE_SECONDS);
    const log = run.startError
      ? `The compiler did not start: ${run.startError}`
      : run.stderr.replaceAll(`${C_FOLDER}/include/`, '/');
    const isLate = run.stoppedFor === 'timeout' || /CPU time limit exceeded/.test(log);
    if (run.status !== 0 || run.startError) {
      checkForRoom(folder, log);
      return { file: undefined, log, isLate };
    }
    // A confined linker may not change a file's mode.
    attempt('find the compiled program, so check CFLAGS', () => chmodSync(file, 0o700));
    return { file, log, isLate };
  }
}

/** A class of C goes on without the one student's C++. */
function notHere(error: Error): never {
  throw error instanceof UserError ? new NotMarkedHere(`It is C++, and ${error.message}`) : error;
}

function writeOut({ files }: SourceText, folder: string): void {
  for (const [name, text] of files) {
    const path = join(folder, name);
    try {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text, 'latin1');
    } catch (error) {
      checkForRoom(folder, (error as Error).message);
      throw new NotMarkedHere(`Its file ${name} cannot be written out here: ${causeOf(error)}.`);
    }
  }
}
