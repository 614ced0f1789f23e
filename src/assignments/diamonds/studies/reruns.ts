// The same keys at different times of day, with the seed left to the program.
import { ifKnown } from '../../../judging/rules/facts.ts';
import { tour } from '../../../judging/rules/grid/routes.ts';
import type { Play } from '../../../judging/rules/play.ts';
import { playOf, trialOf } from '../../../judging/rules/player.ts';
import { range } from '../../../judging/rules/reading.ts';
import type { DiamondsFacts } from './index.ts';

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

export async function rerun(facts: DiamondsFacts): Promise<Reruns> {
  const { player, sight, seeds } = facts;
  const walker = ifKnown(() => facts.walker);
  const keys = walker?.entriesFor(tour(walker.terrain, sight.start, () => true).slice(0, STEPS));
  const entries = [...sight.opening, ...(keys ?? [])];
  const ownSeed = await player.each(
    range(RERUNS[seeds.isSlow ? 'slow' : 'usual'], 1),
    async (count) => {
      const [seed, mode] = [1 + SEEDS_APART * count, 'turns-own-seed'] as const;
      const trial = { ...trialOf(entries, seed, player.seconds), mode };
      const patient = { mode, seconds: PATIENCE * player.seconds };
      const run = await (seeds.isSlow ? player.runWith(entries, seed, patient) : player.run(trial));
      return playOf(entries, seed, run);
    },
  );
  const ourSeeds = await player.each(seeds.all.slice(0, RERUNS.usual), (seed) =>
    player.play(entries, seed),
  );
  return { ownSeed: ownSeed.map((play) => ({ ...play, isOwnSeed: true })), ourSeeds };
}
