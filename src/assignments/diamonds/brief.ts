import { counted } from '../../common/lines.ts';
import { termsOf } from '../../games/diamonds/settings.ts';
import type { Course } from '../../games/kit/course.ts';
import { cellName } from '../../games/kit/grid.ts';
import type { Brief } from '../game-assignment.ts';

export const diamondsBrief = (course: Course): Brief => {
  const { size, start, diamonds, lives } = termsOf(course);
  const home = cellName(start);
  return {
    title: 'The diamond hunt',
    story: [
      `On a field of ${size.rows} rows and ${size.columns} columns, you hide ${counted(diamonds, 'diamond')}, each with a guard beside it. The hunter starts on ${home}, and steps up, down, left or right. He sees neither diamonds nor guards, only how far away each diamond is. A cell is written row,column, counted from 0 at the top left.`,
      `He collects a diamond by stepping on it, and wins with the last. If he steps on a guard, he is caught. He has ${lives} ${lives === 1 ? 'life' : 'lives'}: each catch takes one and sends him back to ${home}, and a catch with none left loses the game.`,
    ],
    choices: [
      'Which four keys move the hunter, and whether they need Enter.',
      'Whether a guard may stand diagonally beside his diamond, and whether he leaves when it is collected.',
      `Whether anything may be dealt on ${home}, and whether every field can be won.`,
      'Whether a collected diamond stays in the list of distances.',
    ],
    looks: 'The language, the messages, the symbols and the layout, and any menu or "play again?".',
  };
};
