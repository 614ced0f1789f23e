import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, causeOf } from '../common/attempt.ts';
import { mapYielding } from '../common/map-yielding.ts';
import { readText } from '../common/text-file.ts';
import { UserError } from '../common/user-error.ts';
import { type Case, MAX_CASE_MIB, type OpenGame, playScript } from './case.ts';
import { ARGS, type CaseFile, isScript, RULE, SCRIPT, TRANSCRIPT } from './format.ts';

export function readCases(folder: string, open: OpenGame): Promise<Case[]> {
  const files = new Set(attempt(`read the cases in ${folder}`, () => readdirSync(folder)));
  const names = [...files]
    .filter(isScript)
    .map((file) => file.slice(0, -SCRIPT.ending.length))
    .sort();
  if (names.length === 0) throw new UserError(`no cases in ${folder}: it holds no NAME.in file`);
  return mapYielding(names, (name) => readCase(folder, files, name, open));
}

function readCase(folder: string, files: ReadonlySet<string>, name: string, open: OpenGame): Case {
  function from<Value, Part>(
    { ending, value }: CaseFile<Value>,
    use: (value?: Value) => Part,
  ): Part {
    const file = name + ending;
    const isThere = files.has(file);
    try {
      return use(isThere ? value(readText(join(folder, file), MAX_CASE_MIB)) : undefined);
    } catch (error) {
      const path = join(folder, file);
      throw new UserError(
        `${path}: ${isThere && !existsSync(path) ? 'it is a link to nothing' : causeOf(error)}`,
      );
    }
  }

  const { args, setup } = from(ARGS, (words = []) => ({ args: words, setup: open(words) }));
  const { lines, transcript, last } = from(SCRIPT, (script = []) => ({
    lines: script,
    ...playScript(setup, script),
  }));
  // Equal texts are kept as one.
  const expected = from(TRANSCRIPT, (text = transcript) =>
    text === transcript ? transcript : text,
  );
  const rule = from(RULE, (text) => text || undefined);
  return {
    name,
    rule,
    args,
    setup,
    lines,
    ownLines: lines.length,
    transcript,
    expected,
    endsGame: last.ending !== undefined,
  };
}
