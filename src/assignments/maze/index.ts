import type { Course } from '../../games/kit/course.ts';
import { termsOf } from '../../games/maze/settings.ts';
import type { Difference } from '../../judging/transcript/difference.ts';
import type { GameAssignment } from '../game-assignment.ts';
import { mazeBrief } from './brief.ts';
import { blocked, edges, moves, otherKeys, win } from './checks/play.ts';
import { barriers, setUp, start } from './checks/set-up.ts';
import { FAULTS } from './faults.ts';
import { type MazeFacts, mazeStudies } from './studies/index.ts';

export function mazeAssignment(course: Course): GameAssignment<MazeFacts> {
  const terms = termsOf(course);
  const { rows, columns } = terms.size;
  const { player: P, treasure: T } = terms.symbols;
  return {
    studies: (player) => mazeStudies(player, terms),
    // biome-ignore format: a table of rules
    rules: [
      { name: 'set-up', points: 10, check: setUp, isPlainToSee: true, asks: `a ${rows} x ${columns} maze is shown, with ${T} on the cell that was entered` },
      { name: 'barriers', points: 15, check: barriers, asks: "the treasure's neighbours are barriers, except the exit, and no other cell is",
        details: 'Its neighbours are the four cells above, below, left and right of it. Leave out any that lie outside the maze.' },
      { name: 'start', points: 10, check: start, asks: `${P} starts on 0,0, or on ${rows - 1},${columns - 1} when the treasure is on 0,0` },
      { name: 'moves', points: 15, check: moves, asks: 'w, a, s and d move one cell, and the cell left behind is open again' },
      { name: 'edges', points: 13, check: edges, asks: `${P} stays inside at each of the four edges, and the game goes on` },
      { name: 'blocked', points: 13, check: blocked, asks: `${P} cannot step on a barrier` },
      { name: 'other-keys', points: 7, check: otherKeys, asks: 'any other key, a capital too, moves nobody, and a key is asked for again' },
      { name: 'win', points: 12, check: win, asks: 'the treasure, and nothing else, ends the game, with a message and no further maze' },
    ],
    wording: {
      points: 5,
      details: 'The newline of Enter is no key: read with `scanf(" %c", &key)`, with the space.',
    },
    brief: mazeBrief(course),
    faults: FAULTS,
    sample: ({ mazes }) => mazes[0]?.moment,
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
