import type { Size } from './geometry.ts';

export function sizeName({ width, height }: Size): string {
  return `[${width.toFixed()} x ${height.toFixed()}]`;
}

/** Every sentence of the transcript. People diff against these, so they never change. */
export const messages = {
  opening: (board: Size, region: Size, detector: Size): string =>
    `> Board = ${sizeName(board)}, marked region = ${sizeName(region)}, Detector = ${sizeName(detector)}`,
  ask: (axis: 'x' | 'y'): string => `> Enter the ${axis} coordinate of the move:`,
  notANumber: '> Error, that is not a number. Write it like 80 or 92.5.',
  invalid: (attempts: number): string =>
    `> Error, move is not valid. Try again. Attempts remaining: ${attempts}`,
  miss: (attempts: number): string => `> You missed the target, attempts remaining: ${attempts}`,
  // "shirked" is the handout's spelling.
  partialHit: (region: Size, detector: Size, attempts: number): string =>
    `> Partial hit! marked region was shirked to ${sizeName(region)}, detector was shirked to ${sizeName(detector)} attempts remaining: ${attempts}`,
  won: '> Full hit! You destroyed the marked region. You win!',
  lost: '> No attempts remaining. You lose!',
} as const;
