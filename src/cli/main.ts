import manifest from '../../package.json' with { type: 'json' };
import { causeOf, UserError } from '../common/user-error.ts';
import { DEFAULT_GAME } from '../games/index.ts';
import { parseArguments } from './arguments.ts';
import { choose } from './choose.ts';
import { COMMANDS } from './commands.ts';
import { commandHelp, programHelp } from './help.ts';
import { remark, write } from './streams.ts';

/** Dealt with before parsing, and listed so that a typo is led to them. */
const PROGRAM_OPTIONS = ['help', 'version'].map((name) => ({ name, help: '' }));

async function main(args: readonly string[]): Promise<number> {
  const [first, ...rest] = args;
  if (first === 'help') return main([...rest, '--help']);

  const isNamed = first !== undefined && !first.startsWith('-');
  const command = choose(
    'command',
    isNamed ? first : DEFAULT_GAME.name,
    COMMANDS,
    ({ name }) => name,
  );
  const ownArgs = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  if (ownArgs.includes('--help') || ownArgs.includes('-h')) {
    write(isNamed ? commandHelp(command) : programHelp(COMMANDS));
    return 0;
  }
  if (ownArgs.includes('--version')) {
    write(`${manifest.version}\n`);
    return 0;
  }
  return command.run(
    parseArguments(isNamed ? rest : args, [...command.options, ...PROGRAM_OPTIONS]),
  );
}

main(process.argv.slice(2)).then(
  (status) => process.exit(status),
  (error: unknown) => {
    remark(error instanceof UserError ? error.message : `unexpected failure: ${causeOf(error)}`);
    process.exit(2);
  },
);
