import type { CaseDraft } from '../game.ts';
import { isAlike } from '../kit/course.ts';
import { courseCases } from './course-cases.ts';
import { DEAL_CASES } from './deal-cases.ts';
import { PLAY_CASES } from './play-cases.ts';
import type { Terms } from './rules.ts';
import { DEFAULT_TERMS } from './tour.ts';

/** The default numbers have cases with chosen seeds. For others, seeds are searched for. */
export function casesFor(terms: Terms): readonly CaseDraft[] {
  return isAlike(terms, DEFAULT_TERMS) ? [...PLAY_CASES, ...DEAL_CASES] : courseCases(terms);
}
