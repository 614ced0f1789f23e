import manifest from '../../package.json' with { type: 'json' };
import { choose } from '../common/choose.ts';
import { DEFAULT_GAME } from '../games/index.ts';
import { COMMANDS } from './commands.ts';
import { commandHelp, programHelp } from './help.ts';
import { run } from './run.ts';
import { write } from './streams.ts';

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
  return command.run(isNamed ? rest : args);
}

run(() => main(process.argv.slice(2)));
