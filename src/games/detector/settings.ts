import type { Settings } from '../kit/course.ts';
import { PROMPT_ENDS_LINE, sentence } from '../kit/wording.ts';

const SHRUNK = ['region-width', 'region-height', 'detector-width', 'detector-height', 'attempts'];

/** People diff against the default sentences, so they never change. */
// biome-ignore format: a table, one setting a line
export const SETTINGS: Settings = {
  numbers: {
    board: { value: '200x300', help: "the board's size" },
    region: { value: '15x20', help: "the hidden region's size" },
    at: { value: '92.5,110', help: "the region's centre, or random" },
    detector: { value: '20x20', help: "the detector's size" },
    attempts: { value: '10', help: '1 to 1000' },
  },
  wording: {
    opening: sentence('> Board = [{board-width} x {board-height}], marked region = [{region-width} x {region-height}], Detector = [{detector-width} x {detector-height}]', 'the first line', 'board-width', 'board-height', ...SHRUNK),
    'ask-x': sentence('> Enter the x coordinate of the move:', 'the first prompt of a move'),
    'ask-y': sentence('> Enter the y coordinate of the move:', 'the second prompt of a move'),
    ...PROMPT_ENDS_LINE,
    'not-a-number': sentence('> Error, that is not a number. Write it like 80 or 92.5.', 'after a word that is no number'),
    invalid: sentence('> Error, move is not valid. Try again. Attempts remaining: {attempts}', 'after a move off the board', ...SHRUNK),
    miss: sentence('> You missed the target, attempts remaining: {attempts}', 'after a miss', ...SHRUNK),
    // "shirked" is the handout's spelling.
    'partial-hit': sentence('> Partial hit! marked region was shirked to [{region-width} x {region-height}], detector was shirked to [{detector-width} x {detector-height}] attempts remaining: {attempts}', 'after a partial hit', ...SHRUNK),
    won: sentence('> Full hit! You destroyed the marked region. You win!', 'after a full hit', ...SHRUNK),
    lost: sentence('> No attempts remaining. You lose!', 'after the last attempt', ...SHRUNK),
  },
};
