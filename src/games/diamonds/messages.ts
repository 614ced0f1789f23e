/** Every sentence of the transcript. People diff against these, so they never change. */
export const messages = {
  opening: 'Find the 5 diamonds without being caught by their guards. You have 3 lives.',
  distance: (diamond: number, steps: number): string => `${diamond}. Distance to diamond: ${steps}`,
  prompt: 'Enter a direction (w: up, a: left, s: down, d: right):',
  blocked: (direction: string): string => `You cannot move ${direction}!`,
  invalid: 'Invalid move. Use the arrow keys, or w, a, s or d.',
  found: (diamond: number, left: number): string =>
    `You found diamond ${diamond}! Diamonds left: ${left}`,
  won: 'Congratulations! You collected all the diamonds!',
  caught: (lives: number): string =>
    `You are back to the beginning because you were caught by the guard. Your remaining life is ${lives}`,
  lost: 'You were caught by the guard with no lives left. Game over!',
} as const;
