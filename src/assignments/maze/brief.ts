import type { Course } from '../../games/kit/course.ts';
import { termsOf } from '../../games/maze/settings.ts';
import type { Brief } from '../game-assignment.ts';
import { code } from '../handout/markdown.ts';

export const mazeBrief = (course: Course): Brief => {
  const { size, symbols } = termsOf(course);
  const [player, treasure, barrier, open] = [
    symbols.player,
    symbols.treasure,
    symbols.barrier,
    symbols.open,
  ].map(code);
  return {
    title: 'The treasure maze',
    story: [
      `A treasure lies in a maze of ${size.rows} rows and ${size.columns} columns, walled in on all sides but one. The player chooses where it is, and then walks to it. A cell is written row,column, counted from 0 at the top left.`,
      "First read the treasure's row and column. Then read its exit, the side that stays open: 0 for up, 1 for down, 2 for left and 3 for right. These three numbers are always valid.",
      `In each turn, print the maze and read one key: \`w\` for up, \`a\` for left, \`s\` for down and \`d\` for right. Show the player as ${player}, the treasure as ${treasure}, a barrier as ${barrier} and open space as ${open}.`,
    ],
    choices: [
      'Where the player starts if a barrier lies on 0,0.',
      'What happens after a set-up that is not valid.',
    ],
    looks: 'The language, the messages, and the spacing of the maze.',
  };
};
