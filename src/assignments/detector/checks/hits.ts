// Partial hits, and the win.
import { broken, held, outOfReach, type Ruling, undecided } from '../../../judging/rules/ruling.ts';
import { moveName } from '../geometry.ts';
import type { DetectorFacts } from '../studies/index.ts';
import { faultOf } from './faults.ts';

function afterAHit(rule: string, facts: DetectorFacts): Ruling {
  const { hit, fit } = facts;
  const isTried = fit.positions.some(({ hits, answers }) => hits.length > 0 && answers.length > 0);
  return (
    faultOf(rule, facts) ??
    (isTried ? held(hit.moment) : undecided('no move could be tried after a hit', hit.moment))
  );
}

export const shrink = (facts: DetectorFacts): Ruling => afterAHit('shrink', facts);
export const halve = (facts: DetectorFacts): Ruling => afterAHit('halve', facts);

export function win(facts: DetectorFacts): Ruling {
  const { touching: _some, fit } = facts;
  const wins = fit.positions.flatMap(({ answers }) => answers.filter(({ kind }) => kind === 'win'));
  const endless = wins.find(({ isOver }) => !isOver);
  if (endless)
    return broken(
      `The game goes on after the win with ${moveName(endless.point)}: end it there.`,
      endless.moment,
    );
  const fault = faultOf('win', facts);
  if (fault || wins[0]) return fault ?? held(wins[0]?.moment);
  const { point, moment } = facts.hit;
  return faultOf('shrink', facts)
    ? outOfReach(`No game is ever won, not even after the partial hit ${moveName(point)}.`, moment)
    : undecided('no move was found that covers the region', moment);
}
