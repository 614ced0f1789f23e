// Each other study tries one thing. A mapped deal must also predict games that mix finds and catches at random.
import { neighbours } from '../../../games/diamonds/rules.ts';
import { type Cell, isAmong } from '../../../games/kit/grid.ts';
import { seededRand } from '../../../games/kit/random.ts';
import { survived } from '../checks/endings.ts';
import { follow, type Harvest, planOf } from './errands.ts';
import { guardFault } from './guards.ts';
import type { DiamondsFacts } from './index.ts';

const GAMES = 8;

export async function playMixedGames({
  walker,
  usualDeals,
  chases,
  terms,
}: DiamondsFacts): Promise<Harvest[]> {
  const rand = seededRand(1);
  const lives = Math.min(terms.lives, ...chases.map((chase) => survived(chase).length));
  const sound = usualDeals.filter(
    (deal) => deal.diamonds.length === terms.diamonds && !guardFault(deal, terms.size),
  );
  const games: Harvest[] = [];
  for (const deal of sound.slice(0, GAMES)) {
    const [left, goals]: [Cell[], Cell[]] = [[...deal.diamonds], []];
    for (let caught = 0; left.length > 0; ) {
      // A guard may leave with his diamond, or after his catch.
      const guard = deal.catches.find(
        ({ target, at }) =>
          at && ![target, ...neighbours(target)].some((cell) => isAmong(goals, cell)),
      );
      const isCatch = guard && caught < lives && rand() % 2 === 0;
      goals.push(...(isCatch ? [guard.target] : left.splice(rand() % left.length, 1)));
      if (isCatch) caught++;
    }
    const plan = planOf(walker, deal, goals);
    if (plan) games.push(await follow(plan, walker));
  }
  return games;
}
