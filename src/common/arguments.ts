import { parseArgs } from 'node:util';
import { choose } from './choose.ts';
import type { Option, OptionValues } from './options.ts';
import { quoted } from './text.ts';
import { UserError } from './user-error.ts';

export interface Arguments {
  readonly options: OptionValues;
  readonly operands: readonly string[];
  /** The words after `--`, if it is there. */
  readonly trailing: readonly string[] | undefined;
}

/** These never get here as they are. They are known so that a typo is led to them. */
const PROGRAM_OPTIONS: readonly Option[] = [
  { name: 'help', help: '' },
  { name: 'version', help: '' },
];

export function parseArguments(args: readonly string[], known: readonly Option[]): Arguments {
  // Not strict, since its complaints run to several lines and suggest no name.
  const { tokens } = parseArgs({
    args: [...args],
    options: Object.fromEntries(
      known.map(({ name, value }) => [name, { type: value ? 'string' : 'boolean' }]),
    ),
    strict: false,
    tokens: true,
  });

  const options: Record<string, string | true> = {};
  const operands: string[] = [];
  let last: Option | undefined;
  for (const token of tokens) {
    if (token.kind === 'option-terminator') {
      return { options, operands, trailing: args.slice(token.index + 1) };
    }
    if (token.kind === 'option') {
      const typed = token.rawName.startsWith('--') ? token.rawName : (args[token.index] ?? '');
      last = choose('option', typed, [...known, ...PROGRAM_OPTIONS], ({ name }) => `--${name}`);
      const [earlier, value] = [options[last.name], checkedValue(last, token.value)];
      options[last.name] = last.joinedBy && earlier ? `${earlier}${last.joinedBy}${value}` : value;
    } else if (last?.isList) {
      options[last.name] += ` ${token.value}`;
    } else {
      operands.push(token.value);
    }
  }
  return { options, operands, trailing: undefined };
}

function checkedValue(option: Option, value: string | undefined): string | true {
  if (!option.value) {
    if (value === undefined) return true;
    throw new UserError(`--${option.name} takes no value`);
  }
  if (value && !value.startsWith('--')) return value;
  throw new UserError(`--${option.name} needs a value: --${option.name} ${option.value}`);
}

/** Refuses any word after the first `expected` operands. */
export function refuseStrays(args: Arguments, expected: number, advice: string): void {
  const stray = [...args.operands, ...(args.trailing ?? [])][expected];
  if (stray !== undefined) throw new UserError(`unexpected ${quoted(stray)}: ${advice}`);
}
