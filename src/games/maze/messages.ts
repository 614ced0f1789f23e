/** Every sentence of the transcript. People diff against these, so they never change. */
export const messages = {
  askTreasure: 'Please enter the row and column of the treasure',
  badTreasure: 'The row must be 0 to 9 and the column 0 to 19.',
  askExit: 'Please enter the exit direction (0: up, 1: down, 2: left, 3: right)',
  badExit: 'The exit direction must be 0, 1, 2 or 3.',
  noPath: 'That exit leaves no path to the treasure.',
  // The space at the end is the handout's.
  prompt: 'Enter a direction to move (w: up, a: left, s: down, d: right): ',
  blocked: (direction: string): string => `You cannot move ${direction}!`,
  won: 'Congratulations! You found the treasure!',
} as const;
