import type { CaseDraft } from '../game.ts';
import { DEAL_CASES } from './deal-cases.ts';
import { PLAY_CASES } from './play-cases.ts';

export const CASES: readonly CaseDraft[] = [...PLAY_CASES, ...DEAL_CASES];
