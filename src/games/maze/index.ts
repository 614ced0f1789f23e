import type { Game } from '../game.ts';
import { answer, open, type State, scan } from './dialogue.ts';

export const maze: Game<State> = {
  name: 'maze',
  summary: 'walk to a walled-in treasure',
  examples: ['hunter maze', "printf '1 2\\n0\\ndds\\n' | hunter maze"],
  options: [],
  open,
  scan,
  answer,
};
