import type { Terms } from '../../../games/diamonds/rules.ts';
import type { Studies } from '../../../judging/rules/facts.ts';
import { type Push, pushAtEdges } from '../../../judging/rules/grid/edges.ts';
import type { Step, Walker } from '../../../judging/rules/grid/walker.ts';
import type { Player } from '../../../judging/rules/player.ts';
import { type Dealing, studyDeals, usualAmong } from './deals.ts';
import { type Chase, chaseGuards, type Harvest, harvest, revisitDiamond } from './errands.ts';
import { playMixedGames } from './forecast.ts';
import { findMismatch, type Mismatch } from './guards.ts';
import { findSeeds, type Seeds } from './quick-seeds.ts';
import { type Reruns, rerun } from './reruns.ts';
import { findSight, type Sight } from './sight.ts';
import { findSteering, type Steering, walkerOf } from './steering.ts';
import type { Deal } from './survey.ts';

export interface DiamondsFacts {
  player: Player;
  terms: Terms;
  seeds: Seeds;
  sight: Sight;
  steering: Steering;
  walker: Walker;
  dealing: Dealing;
  /** The deals with the program's usual number of diamonds, those with a guard for each first. */
  usualDeals: readonly Deal[];
  mismatch: Mismatch | undefined;
  edgePushes: readonly Push[];
  chases: readonly Chase[];
  harvests: readonly Harvest[];
  /** The end of a walk onto one diamond, again and again. */
  revisit: Step | undefined;
  mixedGames: readonly Harvest[];
  reruns: Reruns;
}

export function diamondsStudies(player: Player, terms: Terms): Studies<DiamondsFacts> {
  return {
    player: () => player,
    terms: () => terms,
    seeds: findSeeds,
    sight: findSight,
    steering: findSteering,
    walker: walkerOf,
    dealing: studyDeals,
    usualDeals: usualAmong,
    mismatch: findMismatch,
    // Often enough to use up his lives, if each push cost one.
    edgePushes: ({ walker, dealing }) => pushAtEdges(walker, dealing.deals, terms.lives + 2),
    chases: chaseGuards,
    harvests: harvest,
    revisit: revisitDiamond,
    mixedGames: playMixedGames,
    reruns: rerun,
  };
}
