import type { Terms } from '../../../games/maze/settings.ts';
import type { Difference } from '../../transcript/difference.ts';
import type { RuleBook } from '../rule-book.ts';
import { blocked, doubledTurns, edges, moves, otherKeys, win } from './checks/play.ts';
import { barriers, setUp, start } from './checks/set-up.ts';
import { type MazeFacts, mazeStudies } from './studies/index.ts';

export function mazeRules(terms: Terms): RuleBook<MazeFacts> {
  const { rows, columns } = terms.size;
  const { player: P, treasure: T } = terms.symbols;
  return {
    studies: (player) => mazeStudies(player, terms),
    // biome-ignore format: a table, one rule a line
    rules: [
      { name: 'set-up', check: setUp, holdsWhen: `a ${rows} x ${columns} maze is shown, with ${T} on the cell that was entered` },
      { name: 'barriers', check: barriers, holdsWhen: "the treasure's neighbours are barriers, except the exit, and no other cell is" },
      { name: 'start', check: start, holdsWhen: `${P} starts on 0,0, or on ${rows - 1},${columns - 1} when the treasure is on 0,0` },
      { name: 'moves', check: moves, holdsWhen: 'w, a, s and d move one cell, and the cell left behind is open again' },
      { name: 'edges', check: edges, holdsWhen: `${P} stays inside at each of the four edges, and the game goes on` },
      { name: 'blocked', check: blocked, holdsWhen: `${P} cannot step on a barrier` },
      { name: 'other-keys', check: otherKeys, holdsWhen: 'any other key, a capital too, moves nobody, and a key is asked for again' },
      { name: 'win', check: win, holdsWhen: 'the treasure, and nothing else, ends the game, with a message and no further maze' },
    ],
    wordingSlip: doubledTurns,
    rulesBehind,
  };
}

const IN_PLAY = ['moves', 'edges', 'blocked', 'other-keys', 'win'];

function rulesBehind({ move, cause, grid, actual, news }: Difference): string[] {
  const isAfterKey = move !== undefined || /^\D$/u.test(cause?.entry ?? '');
  // The first maze is in doubt only for what it holds, or if the game ends instead.
  if (!isAfterKey) return grid ? ['set-up', 'barriers', 'start', 'win'] : [];
  if (!move) return ['other-keys', 'moves'];
  const isAboutPlace = grid !== undefined || news !== '' || actual === undefined;
  return isAboutPlace ? ['set-up', 'barriers', ...IN_PLAY] : [];
}
