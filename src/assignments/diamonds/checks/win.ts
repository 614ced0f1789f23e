import { isSameCell } from '../../../games/kit/grid.ts';
import { ifKnown } from '../../../judging/rules/facts.ts';
import type { Step } from '../../../judging/rules/grid/walker.ts';
import { describeEnd, isMishap } from '../../../judging/rules/play.ts';
import { wordsIn } from '../../../judging/rules/reading.ts';
import { broken, held, type Ruling, undecided } from '../../../judging/rules/ruling.ts';
import { type Chase, endAt, type Harvest } from '../studies/errands.ts';
import type { DiamondsFacts } from '../studies/index.ts';
import { catchOn } from '../studies/survey.ts';
import { hasNewWords, newWordsOf, survived } from './endings.ts';

export function win(facts: DiamondsFacts): Ruling {
  const { harvests, revisit } = facts;
  const losses = ifKnown(() => facts.chases) ?? [];
  const fault = harvests.map((each) => faultIn(each) ?? lossIn(each, losses)).find(Boolean);
  if (fault) return fault;
  if (revisit)
    return broken(
      'Stepping on one diamond again and again ends the game: count each only once.',
      revisit.moment,
    );
  return held(harvests[0]?.finds.at(-1)?.step.moment);
}

export function faultIn({ deal, steps, finds, order }: Harvest): Ruling | undefined {
  const last = finds[order.length - 1];
  const stop = steps.at(-1) as Step;
  const astray = undecided('the walk round the diamonds went astray', stop.moment);
  if (isMishap(stop.end))
    return broken(
      `On the step to diamond ${finds.length}, the program ${describeEnd(stop.end)}.`,
      stop.moment,
    );
  if (!last && (!stop.end || (stop.end === 'asks' && finds.length < 2))) return astray;
  if (!last)
    return broken(
      `The game ends after ${finds.length} of its ${order.length} diamonds: only the last one wins.`,
      stop.moment,
    );
  if (hasNewWords(last, finds.slice(0, -1))) return undefined;
  if (steps.some(({ at, target }) => at && !isSameCell(at, target) && !catchOn(target, deal)))
    return astray;
  if (endAt(last) || stop.end) return undefined;
  return broken(
    `The hunter has been on all ${order.length} diamonds, but the last of them brings no message of its own, and play goes on.`,
    last.step.moment,
  );
}

/** All that the last diamond says more than the others, a lost game says too. */
function lossIn({ finds }: Harvest, chases: readonly Chase[]): Ruling | undefined {
  const last = finds.at(-1);
  const ending = last ? newWordsOf(last, finds.slice(0, -1)) : [];
  const isLikeLoss = chases.some((chase) => {
    const fatal = chase.catches[survived(chase).length];
    const words = fatal ? [fatal.step, ...fatal.after].flatMap(({ text }) => wordsIn(text)) : [];
    return ending.every((word) => words.includes(word));
  });
  if (!last || ending.length === 0 || !isLikeLoss) return undefined;
  return broken(
    'The last diamond ends the game in the words of a loss: announce the win.',
    (endAt(last) ?? last.step).moment,
  );
}
