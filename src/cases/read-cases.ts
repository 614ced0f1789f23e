import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { split } from 'shlex';
import { attempt, causeOf, UserError } from '../common/user-error.ts';
import { type Case, MAX_CASE_MIB, type OpenGame, playScript } from './case.ts';

export function readCases(folder: string, open: OpenGame): Case[] {
  const files = new Set(attempt(`read the cases in ${folder}`, () => readdirSync(folder)));
  const names = [...files]
    // Dot-files include the `._NAME.in` that macOS adds to an archive.
    .filter((file) => file.endsWith('.in') && !file.startsWith('.'))
    .map((file) => file.slice(0, -'.in'.length))
    .sort();
  if (names.length === 0) throw new UserError(`no cases in ${folder}: it holds no NAME.in file`);
  return names.map((name) => readCase(folder, files, name, open));
}

function readCase(folder: string, files: ReadonlySet<string>, name: string, open: OpenGame): Case {
  function fromFile<Part>(extension: string, parse: (text: string | undefined) => Part): Part {
    const path = join(folder, `${name}.${extension}`);
    try {
      return parse(files.has(`${name}.${extension}`) ? readText(path) : undefined);
    } catch (error) {
      throw new UserError(`${path}: ${causeOf(error)}`);
    }
  }

  const { args, setup } = fromFile('args', (text = '') => {
    const words = split(text);
    return { args: words, setup: open(words) };
  });
  const { lines, transcript, last } = fromFile('in', (text = '') => {
    const script = text === '' ? [] : text.replace(/\n$/, '').split('\n');
    return { lines: script, ...playScript(setup, script) };
  });
  const expected = fromFile('out', (text) => text ?? transcript);
  const rule = fromFile('rule', (text) => text?.replace(/\s+/g, ' ').trim() || undefined);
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

/** Gives the text with `\n` line ends. */
function readText(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new UserError('it is a link to nothing');
  if (!stats.isFile()) throw new UserError('it is not a file');
  if (stats.size > MAX_CASE_MIB * 2 ** 20) {
    throw new UserError(`it is over the limit of ${MAX_CASE_MIB} MiB`);
  }
  const bytes = readFileSync(path);
  const text = attempt('read it as text, so save it as UTF-8', () =>
    new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes),
  );
  if (text.includes('\0')) throw new UserError('it holds NUL bytes, so save it as UTF-8');
  return text.replace(/\r\n?/g, '\n');
}
