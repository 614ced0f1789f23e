import { cellName } from '../../../games/kit/grid.ts';
import { isOn, resultOf } from '../../../judging/rules/grid/walker.ts';
import type { Doubt } from '../../../judging/rules/rule-book.ts';
import type { DiamondsFacts } from '../studies/index.ts';
import { catchOn } from '../studies/survey.ts';
import { missingDistance } from './distances.ts';
import { faultIn } from './win.ts';

/** Where a game of finds and catches first goes otherwise than those with only one of the two. */
export function doubtIn({ mixedGames }: DiamondsFacts): Doubt | undefined {
  for (const game of mixedGames) {
    const { deal, order, steps } = game;
    let left = order;
    for (const step of steps) {
      const caught = catchOn(step.target, deal);
      left = left.filter((cell) => cellName(cell) !== cellName(step.target));
      if (left.length === 0 || (step.end && !caught)) break;
      const due = caught?.at ?? step.target;
      const rules = caught
        ? step.end
          ? ['fourth-catch']
          : ['catch-returns']
        : ['moves', 'catch-returns'];
      const reason = `A step onto ${cellName(step.target)} should leave the hunter on ${cellName(due)}, but ${resultOf(step)}.`;
      if (!isOn(step, due)) return { rules, reason, moment: step.moment };
      const missing = caught ? undefined : missingDistance(step, left);
      if (missing) return { rules: ['distances'], reason: missing, moment: step.moment };
    }
    const { reason, moment } = faultIn(game) ?? {};
    if (reason) return { rules: ['win'], reason, moment };
  }
  return undefined;
}
