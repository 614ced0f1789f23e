// The same keys at different times of day, with the seed left to the program.
import { tour } from '../../../judging/rules/grid/routes.ts';
import type { Walker } from '../../../judging/rules/grid/walker.ts';
import type { Play } from '../../../judging/rules/play.ts';
import { type Player, playOf } from '../../../judging/rules/player.ts';
import { range } from '../../../judging/rules/reading.ts';
import type { Seeds } from './quick-seeds.ts';
import type { Sight } from './sight.ts';

export interface Reruns {
  readonly ownSeed: readonly Play[];
  /** With the judge's seeds, which show whether another deal would look any different. */
  readonly ourSeeds: readonly Play[];
}

const RERUNS = { usual: 6, slow: 2 };
const STEPS = 40;
const PATIENCE = 10;
/** The judge's clock runs hours ahead for each seed more. */
const SEEDS_APART = 37;

export async function rerun(
  player: Player,
  { opening, start }: Sight,
  seeds: Seeds,
  walker: Walker | undefined,
): Promise<Reruns> {
  const route = walker
    ? tour(
        walker.terrain,
        start,
        () => true,
        () => true,
        STEPS,
      )
    : [];
  const entries = [...opening, ...route.map((way) => walker?.controls.keys.get(way) ?? '')];
  const ownSeed = await player.each(
    range(RERUNS[seeds.isSlow ? 'slow' : 'usual'], 1),
    async (count) => {
      const [seed, mode] = [1 + SEEDS_APART * count, 'turns-own-seed'] as const;
      if (!seeds.isSlow) return player.play(entries, seed, mode);
      return playOf(
        entries,
        seed,
        await player.runWith(entries, seed, { mode, seconds: PATIENCE * player.seconds }),
      );
    },
  );
  return {
    ownSeed: ownSeed.map((play) => ({ ...play, isOwnSeed: true })),
    ourSeeds: await player.each(seeds.all.slice(0, RERUNS.usual), (seed) =>
      player.play(entries, seed),
    ),
  };
}
