import type { NamedFault } from '../../judging/rules/rule-book.ts';
import { broken } from '../../judging/rules/ruling.ts';
import { moveName } from './geometry.ts';
import { playableHitIn } from './studies/halving.ts';
import type { DetectorFacts } from './studies/index.ts';

const MISSES_TRIED = 8;

const hitIsNeverForgotten: NamedFault<DetectorFacts> = {
  breaks: ['miss'],
  hides: ['shrink'],
  async find({ asker, target }) {
    const hit = playableHitIn(target).point;
    const misses = target.answers.filter(({ kind }) => kind === 'miss').slice(0, MISSES_TRIED);
    const later = await asker.each(
      [hit],
      misses.map(({ point }) => point),
    );
    const [first] = later;
    if (!first || later.length < MISSES_TRIED || later.some(({ kind }) => kind !== 'hit'))
      return undefined;
    return broken(
      `The move ${moveName(first.point)} misses as a first move, but after the partial hit ${moveName(hit)} it is taken for a hit too: clear the flag before each move.`,
      first.moment,
    );
  },
};

export const FAULTS = [hitIsNeverForgotten];
