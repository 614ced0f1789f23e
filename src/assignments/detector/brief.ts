import { counted } from '../../common/lines.ts';
import type { Course } from '../../games/kit/course.ts';
import type { Brief } from '../game-assignment.ts';

const sizeOf = (text = ''): string => text.replace(/x/i, ' x ');

export const detectorBrief = ({ numbers }: Course): Brief => ({
  title: 'The detector',
  story: [
    'A rectangular region is hidden on a rectangular board, whose corner is 0,0. The player has a rectangular detector, which is bigger than the region, and a limited number of attempts to cover the whole region with it.',
    "A move is the x and then the y of the detector's centre. If the detector sticks out of the board, the move is invalid. If it covers the whole region, the player wins. If it overlaps a part, that is a partial hit: the region shrinks to the overlap, and the detector gets half as wide and half as high. Anything else is a miss. Tell the player which of these it was.",
    `In the sample, the board is ${sizeOf(numbers.board)}, the region ${sizeOf(numbers.region)} and the detector ${sizeOf(numbers.detector)}, with ${counted(Number(numbers.attempts), 'attempt')}.`,
  ],
  choices: [
    'The sizes of the board, the region and the detector, as long as the detector is the bigger of those two.',
    'Where the region lies, and the number of attempts.',
    'Whether edges that only touch count as an overlap, or as sticking out.',
  ],
  looks: 'The language and the messages, and whether they tell the attempts that are left.',
});
