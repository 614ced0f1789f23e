import { counted } from '../../common/lines.ts';
import type { BriefFor } from './brief.ts';

const sizeOf = (text = ''): string => text.replace(/x/i, ' x ');

export const detectorBrief: BriefFor = ({ numbers }) => ({
  title: 'The detector',
  story: [
    'A rectangular region is hidden on a rectangular board, whose corner is 0,0. The player has a rectangular detector, and a limited number of attempts to cover the whole region with it.',
    "A move is the x and then the y of the detector's centre. If the detector sticks out of the board, the move is invalid. If it covers the whole region, the player wins. If it overlaps a part, that is a partial hit: the region shrinks to the overlap, and the detector gets half as wide and half as high. Anything else is a miss. Tell the player which of these it was.",
    `In the sample, the board is ${sizeOf(numbers.board)}, the region ${sizeOf(numbers.region)} and the detector ${sizeOf(numbers.detector)}, with ${counted(Number(numbers.attempts), 'attempt')}.`,
  ],
  details: {
    sizes: 'Print each as its width and then its height, before the first move.',
    edges: 'This goes for all four edges. Every other move is valid.',
    shrink:
      'This goes for every way in which two rectangles can overlap, also with the detector inside the region or across it.',
    halve: 'Do not round.',
    'attempts-end': 'The last attempt can still win.',
    decimals: 'A move may be 92.5 110.25.',
  },
  choices: [
    'The sizes of the board, the region and the detector, as long as the detector can cover the region.',
    'Where the region lies, and the number of attempts.',
    'Whether edges that only touch count as an overlap.',
  ],
  looks: 'The language and the messages, and whether they tell the attempts that are left.',
});
