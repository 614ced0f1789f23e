import { asLines } from '../common/text.ts';
import { DEFAULT_GAME } from '../games/index.ts';
import type { Command } from './command.ts';

export function programHelp(commands: readonly Command[]): string {
  const examples = table([
    ['hunter', `play ${DEFAULT_GAME.name}, the default command`],
    ['hunter maze < script.in', 'print the exact transcript of a script'],
    ['hunter solve diamonds --seed 7', 'print the fewest moves that win'],
    ['hunter grade maze submissions/*', "mark a class's C solutions"],
  ]);
  return [
    section('Examples', examples),
    section('Usage', ['hunter [COMMAND] [options]', 'hunter COMMAND --help', 'hunter --version']),
    section('Commands', table(commands.map(({ name, summary }) => [name, summary]))),
  ].join('\n');
}

export function commandHelp(command: Command): string {
  const { name, summary, examples, usage, details = [], options } = command;
  const rows = options.map(({ name, value = '', help }): Row => [`--${name} ${value}`, help]);
  return [
    section('Examples', examples),
    asLines(`${name}: ${summary}.`, ...details),
    section(
      'Usage',
      usage.map((form) => `hunter ${name} ${form}`),
    ),
    section('Options', table([...rows, ['--help', 'show this help']])),
  ].join('\n');
}

type Row = readonly [term: string, meaning: string];

function table(rows: readonly Row[]): string[] {
  const width = Math.max(...rows.map(([term]) => term.length));
  return rows.map(([term, meaning]) => `${term.padEnd(width)}  ${meaning}`);
}

function section(title: string, lines: readonly string[]): string {
  return asLines(`${title}:`, ...lines.map((line) => `  ${line}`));
}
