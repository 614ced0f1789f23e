import type { RuleBook } from '../rule-book.ts';
import { attemptsEnd, partialCosts } from './attempt-checks.ts';
import { centre, decimals, edges, sizes } from './board-checks.ts';
import { halve, shrink, win } from './hit-checks.ts';
import { invalidIsFree, miss } from './miss-checks.ts';
import { type DetectorStudy, studyDetector } from './study.ts';

/** The sizes, the region's place and the attempts are the student's own, whatever a course sets. */
export const DETECTOR_RULES: RuleBook<DetectorStudy> = {
  study: studyDetector,
  readingRule: 'centre',
  // biome-ignore format: a table, one rule a line
  rules: [
    { name: 'sizes', check: sizes, restsOn: ['centre'], holdsWhen: "it first tells the board's and the detector's true sizes" },
    { name: 'centre', check: centre, holdsWhen: "it reads x, then y, as the detector's centre" },
    { name: 'edges', check: edges, restsOn: ['centre'], holdsWhen: 'a move is invalid if the detector, at its present size, is partly off the board' },
    { name: 'invalid-is-free', check: invalidIsFree, holdsWhen: 'an invalid move uses no attempt and changes nothing' },
    { name: 'miss', check: miss, holdsWhen: 'a miss uses one attempt and changes nothing else' },
    { name: 'partial-costs', check: partialCosts, restsOn: ['miss'], holdsWhen: 'a partial hit uses one attempt' },
    { name: 'shrink', check: shrink, restsOn: ['centre'], holdsWhen: 'every partial overlap is a partial hit, and the region becomes the overlap' },
    { name: 'halve', check: halve, restsOn: ['centre'], holdsWhen: "a partial hit halves the detector's width and height" },
    { name: 'win', check: win, restsOn: ['centre'], holdsWhen: 'covering the whole region wins and ends the game, and nothing less does' },
    { name: 'attempts-end', check: attemptsEnd, restsOn: ['miss'], holdsWhen: 'the game ends when the attempts run out' },
    { name: 'decimals', check: decimals, holdsWhen: 'coordinates with decimals are read and used' },
  ],
};
