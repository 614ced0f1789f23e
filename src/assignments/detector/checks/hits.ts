// Partial hits, and the win.

import { ifKnown } from '../../../judging/rules/facts.ts';
import { describeEnd } from '../../../judging/rules/play.ts';
import { broken, held, outOfReach, type Ruling, undecided } from '../../../judging/rules/ruling.ts';
import { AXES, moveName, perAxis, SIDES, sizeName, widthOf, zoneName } from '../geometry.ts';
import type { Answer } from '../kinds.ts';
import { touches } from '../kinds.ts';
import { detectorAt, type State } from '../model.ts';
import { playableHitIn } from '../studies/halving.ts';
import type { DetectorFacts } from '../studies/index.ts';
import type { Position, Trial } from '../studies/positions.ts';
import { isCoverFault, isOverlapFault } from '../studies/positions.ts';

/** A first move that is clear of the region, and yet is taken for a hit, breaks `miss`. */
export function falseHitIn(first: Position | undefined): Ruling | undefined {
  const fault = first?.trials.find(({ due, answer }) => due === 'miss' && answer.kind === 'hit');
  return first && fault && broken(describeTrial(first, fault), fault.answer.moment);
}

export function shrink(facts: DetectorFacts): Ruling {
  const hit = playableHitIn(facts.target);
  const { positions, laterMisfit } = facts;
  const hitsFalsely = falseHitIn(positions[0]) !== undefined;
  // A detector of the wrong size is charged to `halve`.
  for (const position of positions.filter(
    ({ hits }) => hits.length < (laterMisfit?.hits ?? Infinity),
  )) {
    const fault = position.trials.find(
      (each) => isOverlapFault(each) && (each.due === 'hit' || !hitsFalsely),
    );
    if (fault) return broken(describeTrial(position, fault), fault.answer.moment);
  }
  const isTried = positions.some(({ hits, trials }) => hits.length > 0 && trials.length > 0);
  if (!isTried) return undecided('the region could not be made out after a hit', hit.moment);
  return doubtFrom(facts, (trial) => !isCoverFault(trial)) ?? held(hit.moment);
}

export function halve(facts: DetectorFacts): Ruling {
  const { halving, fit } = facts;
  const [{ hit }] = halving.aftermaths;
  const half = perAxis((axis) => fit.detector[axis] / 2);
  if (AXES.some((axis) => (halving.size[axis] ?? half[axis]) !== half[axis])) {
    const size = perAxis((axis) => halving.size[axis] ?? half[axis]);
    return broken(
      `After the partial hit ${moveName(hit.point)} the detector should be ${sizeName(half)}, but the next moves are judged with one of ${sizeName(size)}.`,
      hit.moment,
    );
  }
  if (halving.size.includes(undefined))
    return undecided("the detector's size could not be made out after a hit", hit.moment);

  const misfit = ifKnown(() => facts.laterMisfit);
  if (!misfit) return held(hit.moment);
  const { hits, state, answer } = misfit;
  const size = sizeName(perAxis((axis) => widthOf(state.reaches[0][axis])));
  return broken(
    `After ${hits} partial hits the detector should be ${size}. ${describeMove(answer, state)}`,
    answer.moment,
  );
}

export function win(facts: DetectorFacts): Ruling {
  const { target, positions } = facts;
  // After a wrong cut, the region is not where the model has it.
  const isSound = ({ trials }: Position): boolean => !trials.some(isOverlapFault);
  const isCutRightly = positions.slice(1).every(isSound);
  const isBorneOut = (position: Position): boolean =>
    isSound(position) &&
    position.hits.length === 1 &&
    position.trials.filter(({ answer }) => touches(answer)).length >= SIDES.length;
  const telling = isCutRightly
    ? positions
    : [...positions.slice(0, 1), ...(ifKnown(() => facts.ownPositions) ?? []).filter(isBorneOut)];
  for (const position of telling) {
    const fault = position.trials.find(isCoverFault);
    if (fault) return broken(describeTrial(position, fault), fault.answer.moment);
  }

  const later =
    ifKnown(() => facts.halving.aftermaths)?.flatMap((each) =>
      each.win.map(({ inside }) => inside as Answer),
    ) ?? [];
  const answers = [
    ...target.answers,
    ...positions.flatMap(({ trials }) => trials.map(({ answer }) => answer)),
    ...later,
  ];
  const won = answers.find(({ kind }) => kind === 'win');
  if (!won) {
    const hit = playableHitIn(target);
    return isCutRightly
      ? undecided('no move was found that covers the region', hit.moment)
      : outOfReach(
          `No game is ever won, not even after the partial hit ${moveName(hit.point)}.`,
          hit.moment,
        );
  }
  if (!won.isOver)
    return broken(
      `The game goes on after the win with ${moveName(won.point)}: end it there.`,
      won.moment,
    );
  return doubtFrom(facts, isCoverFault) ?? held(won.moment);
}

/** No study has found the cause of a failed prediction, so its rule is in doubt. */
function doubtFrom(facts: DetectorFacts, isAbout: (trial: Trial) => boolean): Ruling | undefined {
  const surprise = ifKnown(() => facts.surprise);
  const trial = surprise?.trials.find(isAbout);
  return (
    surprise &&
    trial &&
    undecided(
      `one random game does not go as the others predict. ${describeTrial(surprise, trial).slice(0, -1)}`,
      trial.answer.moment,
    )
  );
}

function describeTrial({ hits, state, isMeasured }: Position, { due, answer }: Trial): string {
  if (due === 'win' && answer.kind === 'win')
    return `The game goes on after the win with ${moveName(answer.point)}: end it there.`;
  const region =
    hits.length === 0
      ? 'By the other replies, the region is'
      : `After ${hits.map(moveName).join(' and ')}, ${isMeasured ? 'its other replies put the region at' : 'the region should be'}`;
  const should = { miss: 'a miss', hit: 'a partial hit', win: 'a win' }[due];
  return `${region} ${zoneName(state.region)}. ${describeMove(answer, state)} It should be ${should}.`;
}

function describeMove({ point, kind, mishap }: Answer, state: State): string {
  const result = {
    miss: 'is taken for a miss',
    hit: 'is taken for a partial hit',
    win: 'is taken for a win',
    invalid: 'is refused',
    mishap: `then the program ${describeEnd(mishap)}`,
    other: 'gets no such answer',
  }[kind];
  return `The move ${moveName(point)} covers ${zoneName(detectorAt(point, state))}, and ${result}.`;
}
