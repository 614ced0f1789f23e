import { cellName, isSameCell } from '../../games/kit/grid.ts';
import { isOn } from '../../judging/rules/grid/walker.ts';
import type { Play } from '../../judging/rules/play.ts';
import { times } from '../../judging/rules/reading.ts';
import type { NamedFault } from '../../judging/rules/rule-book.ts';
import { broken, lastMomentOf, outOfReach } from '../../judging/rules/ruling.ts';
import type { Event } from './studies/errands.ts';
import type { DiamondsFacts } from './studies/index.ts';

const everyStepIsACatch: NamedFault<DiamondsFacts> = {
  breaks: ['guards', 'edges', 'win'],
  hides: ['moves'],
  async find({ sight, steering: { effects, controls }, terms, player }) {
    const staying = effects.filter(({ from, at }) => at && isSameCell(from, at));
    if (controls.keys.size === 4 || 4 * staying.length < 3 * effects.length) return undefined;
    // A key that merely does nothing would not end the game after just so many tries.
    const plays = await player.each(staying, ({ key, moment }) =>
      player.play([...sight.opening, ...times(terms.lives + 2, key)], moment.play.seed),
    );
    const isLost = ({ end, turns }: Play): boolean =>
      end === 'exit' && turns.length > sight.opening.length + 2;
    const [first] = plays;
    if (!first || !plays.every(isLost)) return undefined;
    return outOfReach(
      'Nearly every first step is a catch, in every deal: he is back on the start, and a few of them end the game.',
      lastMomentOf(first),
    );
  },
};

/** The grid shows the return, but the next step starts from elsewhere. */
const returnIsOnlyDrawn: NamedFault<DiamondsFacts> = {
  breaks: ['catch-returns'],
  find({ chases }) {
    const catches = chases.flatMap(({ deal, catches }) =>
      catches.filter(({ step }) => isOn(step, deal.start)),
    );
    const isAstray = ({ after: [each] }: Event): boolean =>
      !!each?.at && each.news === '' && !isOn(each, each.target) && !isOn(each, each.from);
    const goesOn = ({ after: [each] }: Event): boolean => !!each && isOn(each, each.target);
    const astray = catches.filter(isAstray);
    const [step, next] = [astray[0]?.step, astray[0]?.after[0]];
    if (!step?.at || !next?.at || astray.length < 2 || catches.some(goesOn)) return undefined;
    return broken(
      `After the catch the hunter is drawn on ${cellName(step.at)}, but his next step, ${next.direction?.name}, leads to ${cellName(next.at)}: let him go on from ${cellName(step.at)}.`,
      next.moment,
    );
  },
};

export const FAULTS = [everyStepIsACatch, returnIsOnlyDrawn];
