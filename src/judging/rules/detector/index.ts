import type { RuleBook } from '../rule-book.ts';
import { attemptsEnd, invalidIsFree, miss, partialCosts } from './checks/attempts.ts';
import { centre, decimals, edges, sizes } from './checks/board.ts';
import { halve, shrink, win } from './checks/hits.ts';
import { type DetectorFacts, detectorStudies } from './studies/index.ts';

/** The sizes, the region's place and the attempts are the student's own, whatever a course sets. */
export const DETECTOR_RULES: RuleBook<DetectorFacts> = {
  studies: detectorStudies,
  // biome-ignore format: a table, one rule a line
  rules: [
    { name: 'sizes', check: sizes, holdsWhen: "it first tells the board's and the detector's true sizes" },
    { name: 'centre', check: centre, holdsWhen: "it reads x, then y, as the detector's centre" },
    { name: 'edges', check: edges, holdsWhen: 'a move is invalid if the detector, at its present size, is partly off the board' },
    { name: 'invalid-is-free', check: invalidIsFree, holdsWhen: 'an invalid move uses no attempt and changes nothing' },
    { name: 'miss', check: miss, holdsWhen: 'a miss uses one attempt and changes nothing else' },
    { name: 'partial-costs', check: partialCosts, holdsWhen: 'a partial hit uses one attempt' },
    { name: 'shrink', check: shrink, holdsWhen: 'every partial overlap is a partial hit, and the region becomes the overlap' },
    { name: 'halve', check: halve, holdsWhen: "a partial hit halves the detector's width and height" },
    { name: 'win', check: win, holdsWhen: 'covering the whole region wins and ends the game, and nothing less does' },
    { name: 'attempts-end', check: attemptsEnd, holdsWhen: 'the game ends when the attempts run out' },
    { name: 'decimals', check: decimals, holdsWhen: 'coordinates with decimals are read and used' },
  ],
};
