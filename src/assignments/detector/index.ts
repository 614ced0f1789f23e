import type { Course } from '../../games/kit/course.ts';
import { numbersIn } from '../../judging/rules/reading.ts';
import type { GameAssignment } from '../game-assignment.ts';
import { detectorBrief } from './brief.ts';
import { attemptsEnd, invalidIsFree, miss, partialCosts } from './checks/attempts.ts';
import { centre, decimals, edges, sizes } from './checks/board.ts';
import { halve, shrink, win } from './checks/hits.ts';
import { type DetectorFacts, detectorStudies } from './studies/index.ts';

/** The sizes, the region's place and the attempts are the student's own, whatever a course sets. */
export const detectorAssignment = (course: Course): GameAssignment<DetectorFacts> => ({
  studies: (player) => detectorStudies(player, numbersIn(course.numbers.board ?? '')),
  // biome-ignore format: a table of rules
  rules: [
    { name: 'sizes', points: 5, check: sizes, asks: "it first tells the board's and the detector's true sizes",
      details: 'Print each as its width and then its height, before the first move.' },
    { name: 'centre', points: 10, check: centre, asks: "it reads x, then y, as the detector's centre" },
    { name: 'edges', points: 12, check: edges, asks: 'a move is invalid if the detector, at its present size, is partly off the board',
      details: 'This goes for all four edges. Every other move is valid.' },
    { name: 'invalid-is-free', points: 5, check: invalidIsFree, asks: 'an invalid move uses no attempt and changes nothing' },
    { name: 'miss', points: 8, check: miss, asks: 'a miss uses one attempt and changes nothing else' },
    { name: 'partial-costs', points: 5, check: partialCosts, asks: 'a partial hit uses one attempt' },
    { name: 'shrink', points: 18, check: shrink, asks: 'every partial overlap is a partial hit, and the region becomes the overlap',
      details: 'This goes for every way in which two rectangles can overlap, also with the detector inside the region or across it.' },
    { name: 'halve', points: 10, check: halve, asks: "a partial hit halves the detector's width and height",
      details: 'Do not round.' },
    { name: 'win', points: 12, check: win, asks: 'covering the whole region wins and ends the game, and nothing less does' },
    { name: 'attempts-end', points: 10, check: attemptsEnd, asks: 'the game ends when the attempts run out',
      details: 'The last attempt can still win.' },
    { name: 'decimals', points: 5, check: decimals, asks: 'coordinates with decimals are read and used',
      details: 'A move may be 92.5 110.25.' },
  ],
  wording: { points: 0 },
  sample: ({ board }) => board.core.moment,
  restrictions: { 'no-arrays': 20 },
  brief: detectorBrief(course),
});
