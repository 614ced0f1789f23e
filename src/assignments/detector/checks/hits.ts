// Partial hits, and the win.
import { broken, held, outOfReach, type Ruling, undecided } from '../../../judging/rules/ruling.ts';
import { moveName } from '../geometry.ts';
import type { DetectorFacts } from '../studies/index.ts';
import { faultOf } from './faults.ts';

export function afterAHit(rule: string, facts: DetectorFacts): Ruling {
  const { hit, fit } = facts;
  const isTried = fit.positions.some(({ hits, answers }) => hits.length > 0 && answers.length > 0);
  return (
    faultOf(rule, facts) ??
    (isTried ? held(hit.moment) : undecided('no move could be tried after a hit', hit.moment))
  );
}

export const shrink = (facts: DetectorFacts): Ruling => afterAHit('shrink', facts);

export function halve(facts: DetectorFacts): Ruling {
  const ruling = afterAHit('halve', facts);
  const { repeats, fit, asker } = facts;
  const dueAfter = (turn: number): number => fit.model.detector[0] / 2 ** (turn + 1);
  const turn = repeats.findIndex(({ numbers }, each) => !numbers.includes(dueAfter(each)));
  const [due, answer] = [dueAfter(turn), repeats[turn]];
  const isRounded = turn > 0 && due > 1 && due % 1 > 0 && answer?.numbers.includes(Math.floor(due));
  if (ruling.verdict !== 'held' || asker.grain.step < 1 || !isRounded) return ruling;
  return undecided(
    `it tells ${Math.floor(due)} where half of the detector is ${due}, and moves in whole numbers do not show which it uses`,
    answer?.moment,
  );
}

export function win(facts: DetectorFacts): Ruling {
  const answers = [...facts.touching, ...facts.fit.positions.flatMap((each) => each.answers)];
  const wins = answers.filter(({ kind }) => kind === 'win');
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
