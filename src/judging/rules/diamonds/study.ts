import type { Terms } from '../../../games/diamonds/rules.ts';
import { isInside } from '../../../games/kit/grid.ts';
import { CannotTell, once } from '../finding.ts';
import { Walker } from '../grid/walker.ts';
import type { Player } from '../player.ts';
import { commonest } from '../reading.ts';
import { type Dealing, studyDeals } from './deals.ts';
import { type Chase, chaseGuards, type Harvest, harvest } from './errands.ts';
import { findSight, type Sight } from './sight.ts';
import { findSteering, type Steering } from './steering.ts';
import type { Deal } from './survey.ts';

export interface DiamondsStudy {
  readonly player: Player;
  readonly terms: Terms;
  sight(): Promise<Sight>;
  steering(): Promise<Steering>;
  walker(): Promise<Walker>;
  dealing(): Promise<Dealing>;
  /** The deals with the program's usual number of diamonds, those with a guard for each first. */
  usualDeals(): Promise<readonly Deal[]>;
  chases(): Promise<readonly Chase[]>;
  harvests(): Promise<readonly Harvest[]>;
}

export function studyDiamonds(player: Player, terms: Terms): DiamondsStudy {
  const sight = once(() => findSight(player, terms.size));
  const steering = once(async () => findSteering(player, await sight()));
  const walker = once(async () => {
    const { controls, fault } = await steering();
    if (fault) throw new CannotTell('the moves must work first');
    return new Walker(player, controls);
  });
  const dealing = once(async () => studyDeals(await walker(), await sight(), terms));
  const usualDeals = once(async () => {
    const explained = (await dealing()).deals.filter(({ isExplained }) => isExplained);
    const count = commonest(explained.map(({ diamonds }) => diamonds.length)) ?? 0;
    const { layout } = (await sight()).reader;
    const usual = explained.filter(
      ({ diamonds, listed }) =>
        diamonds.length === count &&
        count > 0 &&
        (listed === 0 || listed >= count) &&
        diamonds.every((cell) => isInside(layout, cell)),
    );
    const surplus = ({ catches }: Deal): number => Math.abs(catches.length - count);
    return usual.sort((one, other) => surplus(one) - surplus(other));
  });
  return {
    player,
    terms,
    sight,
    steering,
    walker,
    dealing,
    usualDeals,
    chases: once(async () =>
      chaseGuards(await walker(), await usualDeals(), (await dealing()).deals, terms),
    ),
    harvests: once(async () => harvest(await walker(), await usualDeals())),
  };
}
