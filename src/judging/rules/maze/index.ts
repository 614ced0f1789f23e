import type { Terms } from '../../../games/maze/settings.ts';
import type { Difference } from '../../transcript/difference.ts';
import { once } from '../finding.ts';
import type { RuleBook } from '../rule-book.ts';
import {
  barriers,
  blocked,
  edges,
  type MazeStudy,
  moves,
  otherKeys,
  setUp,
  start,
  win,
} from './checks.ts';
import { findEntrance, show, validSetUps } from './set-ups.ts';
import { takeWalks } from './walks.ts';

export function mazeRules(terms: Terms): RuleBook<MazeStudy> {
  const { rows, columns } = terms.size;
  const { player: P, treasure: T } = terms.symbols;
  return {
    study(player) {
      const entrance = once(() => findEntrance(player, terms));
      const mazes = once(async () => {
        const way = await entrance();
        return player.each(validSetUps(terms.size), (each) => show(player, way, each));
      });
      return {
        ...terms,
        entrance,
        mazes,
        walks: once(async () => takeWalks(player, await entrance(), terms)),
      };
    },
    readingRule: 'set-up',
    // biome-ignore format: a table, one rule a line
    rules: [
      { name: 'set-up', check: setUp, holdsWhen: `a ${rows} x ${columns} maze is shown, with ${T} on the cell that was entered` },
      { name: 'barriers', check: barriers, restsOn: ['set-up'], holdsWhen: "the treasure's neighbours are barriers, except the exit, and no other cell is" },
      { name: 'start', check: start, restsOn: ['set-up'], holdsWhen: `${P} starts on 0,0, or on ${rows - 1},${columns - 1} when the treasure is on 0,0` },
      { name: 'moves', check: moves, restsOn: ['set-up'], holdsWhen: 'w, a, s and d move one cell, and the cell left behind is open again' },
      { name: 'edges', check: edges, restsOn: ['set-up', 'moves'], holdsWhen: `${P} stays inside at each of the four edges, and the game goes on` },
      { name: 'blocked', check: blocked, restsOn: ['moves'], holdsWhen: `${P} cannot step on a barrier` },
      { name: 'other-keys', check: otherKeys, restsOn: ['moves'], holdsWhen: 'any other key, a capital too, moves nobody, and a key is asked for again' },
      { name: 'win', check: win, restsOn: ['set-up', 'moves'], holdsWhen: 'the treasure, and nothing else, ends the game, with a message and no further maze' },
    ],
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
