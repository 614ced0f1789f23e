import type { Arguments } from '../common/arguments.ts';
import { utf8Bytes } from '../common/bytes.ts';
import { asLines, type ByteString } from '../common/text.ts';
import { UserError } from '../common/user-error.ts';
import { playPiped } from '../console/pipe-loop.ts';
import type { Game, Solution } from '../games/game.ts';
import { Match } from '../games/match.ts';
import { setUp } from '../games/setup.ts';
import { announcePickedSeed, randomSeed } from './play-piped.ts';
import { isTerminal, remark, standardInput, writeBytes } from './streams.ts';

/** The script is held in memory, since nothing may be printed unless a win is left. */
const MAX_SCRIPT_MIB = 32;

export function solve(game: Game, args: Arguments): number {
  const setup = setUp(game, args, randomSeed);
  const reads = isTerminal(0) ? [] : readScript();
  const match = new Match(setup);
  const remarks: string[] = [];
  playPiped(match, { input: reads, write: () => true, remark: (line) => remarks.push(line) });

  const solution = solutionOf(match);
  if (solution.kind !== 'win') {
    if (solution.kind === 'not-set-up')
      throw new UserError(`on standard input, ${solution.reason}`);
    remark(`no win is left: ${solution.reason}`);
    return 1;
  }

  announcePickedSeed(setup, args);
  remarks.forEach(remark);
  const script = reads.join('');
  const moves = asLines(...solution.moves.flatMap(({ entries }) => entries));
  const needsLineEnd = script !== '' && moves !== '' && !script.endsWith('\n');
  writeBytes(Buffer.from(script + (needsLineEnd ? '\n' : '') + utf8Bytes(moves), 'latin1'));
  return 0;
}

function solutionOf({ game, latest }: Match): Solution {
  if (latest.ending === 'won') return { kind: 'win', moves: [] };
  if (latest.ending === 'lost') return { kind: 'no-win', reason: 'the script loses the game' };
  return game.solve(latest.state);
}

function readScript(): ByteString[] {
  const reads: ByteString[] = [];
  let length = 0;
  for (const read of standardInput()) {
    reads.push(read);
    length += read.length;
    if (length > MAX_SCRIPT_MIB * 2 ** 20) {
      throw new UserError(`the script is too long: solve takes at most ${MAX_SCRIPT_MIB} MiB`);
    }
  }
  return reads;
}
